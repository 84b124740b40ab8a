import type { AgentEvent, AnswerTarget, EventSupport, HookAnswer, Outcome } from '@agent-bundle/runtime/host';
import { joinParagraphs } from '@agent-bundle/runtime/host';
import { hookOutput, jsonAnswer } from '../common/answer.ts';
import { textOf } from '../common/fields.ts';
import { codexCapabilities } from './capabilities.ts';
import { mayPrint, shellPrints } from './shell.ts';

/** If the shell prints as it starts, Codex reads no JSON. Context can then go only as plain output, or with a text result. */
export function supportUnderNoise({ name, native }: AgentEvent, env: NodeJS.ProcessEnv): EventSupport | undefined {
  const losesContext = name === 'tool/before' || (name === 'tool/after' && typeof native.tool_response !== 'string');
  return losesContext && shellPrints(env) ? { ...codexCapabilities.events[name]!, context: false } : undefined;
}

export function encodeAnswer(outcome: Outcome, target: AnswerTarget): HookAnswer {
  const { decision, context, message } = outcome;
  if (target.env && shellPrints(target.env)) return plainAnswer(outcome, target);
  // A start-up file may print only now and then. So a deny is JSON only if it needs to be, and the shell reads no such file.
  if (decision?.kind === 'deny' && (mayPrint(target.env) || !(context || message || /[^\0-~]/.test(decision.reason)))) {
    return plainAnswer(outcome, target);
  }
  // Codex discards the whole answer if it holds one key that it does not expect.
  // A new input counts only beside "allow", which on Codex skips neither approval nor sandbox.
  const fields = hookOutput(outcome, target, outcome.input ? { permissionDecision: 'allow' } : {});
  const reason = replacementOf(outcome);
  return jsonAnswer(reason ? { ...fields, decision: 'block', reason } : fields);
}

/** An answer that still works after the shell has printed: an exit code with its reason, or plain text. */
function plainAnswer(outcome: Outcome, { event, native }: AnswerTarget): HookAnswer {
  const { decision, context = '', input } = outcome;
  const refuse = (reason: string): HookAnswer => ({ code: 2, stdout: '', stderr: joinParagraphs([reason, context]) });
  if (decision && decision.kind !== 'allow') return refuse(decision.reason);
  // Guards judged the new call, and Codex would run the old one.
  if (input) {
    const cause = 'A hook changes this call, which Codex cannot take while its shell prints as it starts.';
    return refuse(`${cause} Use:\n${textOf(input.command) || JSON.stringify(input)}`);
  }
  const replacement = replacementOf(outcome);
  if (replacement) return refuse(replacement);
  if (context && event === 'tool/after') return refuse(textOf(native?.tool_response));
  return { code: 0, stdout: context && `\n${context}`, stderr: '' };
}

function replacementOf({ output }: Outcome): string | undefined {
  return output === undefined ? undefined : output.trim() ? output : '(no output)';
}
