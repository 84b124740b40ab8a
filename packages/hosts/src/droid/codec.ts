import { type HookAnswer, isRootEvent } from '@agent-bundle/runtime/host';
import { hookOutput, jsonAnswer } from '../common/answer.ts';
import { claudeLikeCodec } from '../common/codec.ts';
import { contentText, fieldsOf, textOf } from '../common/fields.ts';
import { droidTools } from './tools.ts';
import { identify, isSubagent, lastMessageOf } from './transcript.ts';

/** What Droid adds to a command's output, and what it says in place of none. */
const aroundOutput = /(^Command completed successfully)?\n\n\[Process exited with code 0\]$/;

/** Of several plugins' decisions in JSON only the first counts, but this exit code always does. */
function refuse(reason: string): HookAnswer {
  return { code: 2, stdout: '', stderr: reason };
}

export const droidCodec = claudeLikeCodec({
  host: 'droid',
  tools: droidTools,

  // A call that fails raises no event.
  readResult({ tool_response: response }, { kind }) {
    const output = contentText(response);
    return { ok: true, output: kind === 'shell' ? output.replace(aroundOutput, '') : output };
  },

  skips(name, native) {
    if (name.startsWith('agent/')) return isSubagent(native) ? undefined : 'This session is no subagent.';
    return isRootEvent(name) && isSubagent(native) ? 'This session is a subagent.' : undefined;
  },

  amend(call) {
    const { event } = call;
    if ('lastMessage' in event) event.lastMessage = lastMessageOf(event.native);
    if (!call.session.available) return call;
    return { ...call, ...identify(event.native), join: { key: textOf(event.native.session_id), shared: true } };
  },

  encode(outcome, target) {
    const { decision, input, context, message, place } = outcome;
    if (decision?.kind === 'deny') return refuse(decision.reason);
    // Droid lays a new input over the old one, so a field that a route took out would stay.
    if (input && Object.keys(fieldsOf(target.native?.tool_input)).some((key) => input[key] === undefined)) {
      return refuse(`A hook takes a field out of this call, which Droid cannot do. Use:\n${JSON.stringify(input)}`);
    }
    // Another plugin has the one place for context in JSON. After a call, this code leaves the result as it is.
    if (context && place) return { ...jsonAnswer({ systemMessage: message }), code: 2, stderr: context };
    return jsonAnswer(hookOutput(outcome, target));
  },

  // A call names the session of its agent. Only the hook before it tells whose subagent that is.
  identifyCaller: ({ meta }) => ({ key: textOf(meta.assemblySessionId), shared: true }),

  disableHint: (plugin) => `run "droid plugin uninstall ${plugin}@${plugin}-local", or use /plugins.`,
});
