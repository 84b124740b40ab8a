import { type AnswerTarget, type HookAnswer, joinParagraphs, type Outcome } from '@agent-bundle/runtime/host';
import { hookOutput, jsonAnswer } from '../common/answer.ts';
import type { Fields } from '../common/fields.ts';

/** Qwen Code cuts an answer here, and then ignores all of it, a deny included. */
const maxBytes = 2 ** 20;
/** An answer has four texts at most, and a character takes six bytes at most. */
const fittingLength = 40_000;

export function encodeAnswer(outcome: Outcome, target: AnswerTarget): HookAnswer {
  const fields = fieldsFor(outcome, target);
  const whole = jsonAnswer(fields);
  if (whole.stdout.length < maxBytes) return whole;
  const clip = (_key: string, value: unknown): unknown =>
    typeof value === 'string' && value.length > fittingLength ? `${value.slice(0, fittingLength)}…` : value;
  return jsonAnswer(JSON.parse(JSON.stringify(fields, clip)) as Fields);
}

function fieldsFor(outcome: Outcome, target: AnswerTarget): Fields {
  const { decision, context, message, output } = outcome;
  // Stopping after a call puts the reason in place of its result, and drops any context.
  if (output !== undefined) {
    const stopReason = joinParagraphs([output.trim() ? output : '(no output)', context]);
    return { continue: false, stopReason, systemMessage: message };
  }
  if (!decision || target.event !== 'tool/before') return hookOutput(outcome, target);
  // Of several hooks' `permissionDecision` the last counts, so ours could undo another's deny, and another's undo ours.
  // No hook undoes a stop, which ends only this call.
  const { kind, reason } = decision;
  return { decision: kind, reason, continue: false, stopReason: reason, systemMessage: message };
}
