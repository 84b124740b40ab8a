import { type AnswerTarget, type HookAnswer, joinParagraphs, type Outcome } from '@agent-bundle/runtime/host';
import { jsonAnswer } from '../common/answer.ts';
import type { Fields } from '../common/fields.ts';

const noObjection: Record<string, Fields> = {
  // Without a permission Cursor may block the call, and "allow" might skip the person's approval.
  // "ask" is accepted here and not enforced. If that changes, it costs a question.
  preToolUse: { permission: 'ask' },
  // It takes no "ask", and the file has already been read, so no approval is left to skip.
  beforeReadFile: { permission: 'allow' },
  beforeSubmitPrompt: { continue: true },
};

/** The answer of a hook that has nothing to say. Cursor may take no output for invalid JSON. */
export function silentAnswer(nativeEvent: string): string {
  return JSON.stringify(noObjection[nativeEvent] ?? {});
}

function answerFields({ decision, context, message }: Outcome, nativeEvent: string): Fields {
  const reason = decision?.reason;
  const user_message = joinParagraphs([reason, message]) || undefined;
  switch (nativeEvent) {
    case 'preToolUse':
    case 'beforeReadFile': {
      const agent_message = nativeEvent === 'preToolUse' ? reason : undefined;
      const permission = decision ? { permission: 'deny' } : noObjection[nativeEvent];
      return { ...permission, agent_message, user_message: agent_message ? (message ?? reason) : user_message };
    }
    case 'beforeSubmitPrompt':
      return { continue: !decision, user_message };
    case 'preCompact':
      return { user_message };
    default:
      return { additional_context: context, followup_message: reason };
  }
}

export function encodeAnswer(outcome: Outcome, { nativeEvent }: AnswerTarget): HookAnswer {
  const fields = answerFields(outcome, nativeEvent);
  // Most events have no field for the person, which leaves only the log of the hook.
  const stderr = fields.user_message ? '' : (outcome.message ?? '');
  return { code: 0, stdout: jsonAnswer(fields).stdout || silentAnswer(nativeEvent), stderr };
}
