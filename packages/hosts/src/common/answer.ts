import type { AnswerTarget, HookAnswer, Outcome } from '@agent-bundle/runtime/host';
import type { Fields } from './fields.ts';

/** An answer that says nothing is no output at all, so that it cannot be taken for a decision. */
export function jsonAnswer(fields: Fields): HookAnswer {
  const json = asciiJson(fields);
  return { code: 0, stdout: json === '{}' ? '' : json, stderr: '' };
}

/**
 * Gemini CLI decodes each chunk of a pipe by itself, which breaks a character that lies across two.
 * Codex refuses half of a surrogate pair, which is the only surrogate that `JSON.stringify` escapes.
 */
function asciiJson(value: unknown): string {
  return JSON.stringify(value)
    .replace(/\\(?:\\|ud[89a-f]..)/g, (escape) => (escape === '\\\\' ? escape : '\uFFFD'))
    .replace(/[\x7f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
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
