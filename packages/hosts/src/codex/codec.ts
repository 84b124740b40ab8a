import { fileURLToPath } from 'node:url';
import {
  anonymous,
  type HostCodec,
  type Identity,
  joinParagraphs,
  known,
  rootIdentity,
  subagentIdentity,
  unavailable,
} from '@agent-bundle/runtime/host';
import { hookOutput, jsonAnswer } from '../common/answer.ts';
import { toHookCall } from '../common/call.ts';
import { type EventReaders, readEvent } from '../common/event.ts';
import { contentText, type Fields, fieldsOf, textOf } from '../common/fields.ts';
import { hostPidVariable } from '../common/host-pid.ts';
import { describeTool } from '../common/tools.ts';
import { codexCapabilities, sandboxStateMeta } from './capabilities.ts';
import { codexActorId, findCodexParent } from './parent.ts';
import { codexTools } from './tools.ts';

const readers: EventReaders = {
  readTool: (name, input, cwd) => describeTool(codexTools, name, input, cwd),
  // A command's exit code is not reported, and other tools raise this event only when they succeed.
  readResult: ({ tool_response: response }, { kind }) => ({
    ok: kind === 'shell' ? undefined : true,
    output: contentText(fieldsOf(response).content ?? response),
  }),
  // A subagent's prompt comes from its parent.
  isSynthetic: (_prompt, native) => Boolean(native.agent_id),
};

export const codexCodec: HostCodec = {
  name: 'codex',
  capabilities: codexCapabilities,
  readTool: readers.readTool,

  decode(name, native, { env }) {
    const call = toHookCall('codex', readEvent(name, native, readers), findCodexParent);
    const pid = env[hostPidVariable];
    if (!pid || native.tool_name !== codexCapabilities.mcp.resourceTool) return call;
    // A read holds only its URI, which two agents of one session may ask for at once.
    const actor = unavailable('Codex does not say which agent reads a resource.');
    return { ...call, actor, join: { key: `${pid}:${textOf(fieldsOf(native.tool_input).uri)}`, shared: true } };
  },

  // Codex discards the whole answer, a deny included, if it holds one key that it does not expect.
  encode(outcome, target) {
    const { decision, input, output, context } = outcome;
    // A new input counts only beside "allow", which on Codex skips neither approval nor sandbox.
    const fields = hookOutput(outcome, target, input ? { permissionDecision: 'allow' } : {});
    const replacement = output === undefined ? undefined : output.trim() ? output : '(no output)';
    const answer = jsonAnswer(replacement ? { ...fields, decision: 'block', reason: replacement } : fields);

    // Codex's shell runs BASH_ENV first, and whatever that prints spoils the JSON. An exit code cannot be spoilt.
    const reason = decision?.kind === 'allow' ? undefined : (decision?.reason ?? replacement);
    return reason && target.env?.BASH_ENV ? { ...answer, code: 2, stderr: joinParagraphs([reason, context]) } : answer;
  },

  identifyCaller({ kind, input, meta, hostPid }) {
    if (kind === 'resource') return { key: `${hostPid}:${textOf(fieldsOf(input).uri)}`, shared: true };
    const directory = textOf(fieldsOf(meta[sandboxStateMeta]).sandboxCwd);
    const cwd = directory.startsWith('file:') ? fileURLToPath(directory) : directory;
    return { identity: identifyThread(meta), cwd: cwd || undefined };
  },

  disableHint: (plugin) => `use /plugins in Codex, or run "codex plugin remove ${plugin}@${plugin}-local".`,
};

function identifyThread(meta: Fields): Identity {
  const [session, thread] = [textOf(meta.sessionId), textOf(meta.threadId)];
  if (!session || !thread) return anonymous('Codex did not say who made this call.');
  if (thread === session) return rootIdentity('codex', session);
  const parentThread = textOf(fieldsOf(meta['x-codex-turn-metadata']).parent_thread_id);
  const parent = parentThread
    ? known(codexActorId(session, parentThread), 'native')
    : unavailable("Codex did not name this subagent's parent.");
  return subagentIdentity('codex', session, thread, parent);
}
