import type { AnswerTarget, HookAnswer, Outcome } from '@agent-bundle/runtime/host';
import { jsonAnswer } from '../common/answer.ts';
import type { Fields } from '../common/fields.ts';

export function encodeAnswer(outcome: Outcome, { event, native }: AnswerTarget): HookAnswer {
  const { decision, context, message, input, output } = outcome;
  const answer = jsonAnswer({
    ...(decision && decisionFields(decision, event)),
    additionalContext: context,
    modifiedArgs: input && native?.toolName === 'apply_patch' ? input.input : input,
    modifiedResult: output === undefined ? undefined : { resultType: 'success', textResultForLlm: output },
  });
  // This is the one kind of line that may come before an answer, and the only text that the person is shown.
  const shown = message ? `${jsonAnswer({ type: 'progress', message }).stdout}\n` : '';
  // With this code a deny holds even if stray output spoils the answer. On a prompt it would block nothing.
  const code = decision?.kind === 'deny' && event !== 'prompt/submit' ? 2 : 0;
  return { code, stdout: shown + answer.stdout, stderr: '' };
}

function decisionFields({ kind, reason }: NonNullable<Outcome['decision']>, event: AnswerTarget['event']): Fields {
  if (event === 'tool/before') return { permissionDecision: kind, permissionDecisionReason: reason };
  if (event === 'permission/request') return { behavior: kind, message: kind === 'deny' ? reason : undefined };
  return { decision: 'block', reason };
}
