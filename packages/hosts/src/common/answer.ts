import type { AnswerTarget, HookAnswer, Outcome } from '@agent-bundle/runtime/host';
import type { Fields } from './fields.ts';

/** An answer that says nothing is no output at all, so that it cannot be taken for a decision. */
export function jsonAnswer(fields: Fields): HookAnswer {
  const json = JSON.stringify(fields);
  return { code: 0, stdout: json === '{}' ? '' : json, stderr: '' };
}

/** The answer that Claude Code and Codex share. `specific` adds to its `hookSpecificOutput`. */
export function hookOutput(outcome: Outcome, { event, nativeEvent }: AnswerTarget, specific: Fields = {}): Fields {
  const { decision, context, message, input } = outcome;
  const top: Fields = { systemMessage: message };
  const own: Fields = { additionalContext: context, updatedInput: input };
  if (decision && event === 'tool/before') {
    Object.assign(own, { permissionDecision: decision.kind, permissionDecisionReason: decision.reason });
  } else if (decision && event === 'permission/request') {
    own.decision = { behavior: decision.kind, message: decision.kind === 'deny' ? decision.reason : undefined };
  } else if (decision) {
    Object.assign(top, { decision: 'block', reason: decision.reason });
  }
  Object.assign(own, specific);
  const saysSomething = Object.values(own).some((value) => value !== undefined);
  return saysSomething ? { ...top, hookSpecificOutput: { hookEventName: nativeEvent, ...own } } : top;
}
