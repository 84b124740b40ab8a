import { NoticeError } from './errors.ts';
import { frame, maxNoticeLength } from './frame.ts';
import type { Recipient } from './handle.ts';
import { mailboxOf, noticeId } from './records.ts';

const oneDay = 24 * 3600;
export const defaultTtl = oneDay;
const longestTtl = 365 * oneDay;
const maxNameLength = 4096;
const anyId = noticeId(mailboxOf({ actorId: '' }), 0);

/** The recipient with nothing else in it, so that equal recipients have one mailbox. */
export function checkRecipient(recipient: Recipient): Recipient {
  const fields = Object.entries(recipient ?? {}).filter(([, value]) => value !== undefined);
  const [kind = '', name] = fields[0] ?? [];
  if (fields.length === 1 && ['actorId', 'sessionId', 'worktree'].includes(kind) && isName(name)) {
    return { [kind]: name } as Recipient;
  }
  throw new NoticeError(
    'invalid-recipient',
    'A recipient is exactly one of { actorId }, { sessionId } or { worktree }, with a string that is not empty.',
  );
}

export function checkTtl(ttl: number): void {
  if (typeof ttl === 'number' && ttl > 0 && ttl <= longestTtl) return;
  throw new NoticeError('invalid-ttl', `ttl must be a number of seconds above 0 and up to a year, not ${ttl}.`);
}

/** The field to store. A notice that wakes nobody has none. */
export function checkWake(wake: boolean | undefined): { wake?: true } {
  if (wake === undefined || typeof wake === 'boolean') return wake ? { wake } : {};
  throw new TypeError(`wake must be true or false, not ${JSON.stringify(wake)}.`);
}

export function checkDedupeKey(dedupeKey: string): void {
  if (isName(dedupeKey)) return;
  throw new NoticeError('invalid-key', `dedupeKey must be a string of 1 to ${maxNameLength} characters.`);
}

/** Whether the text is within the cap in the longest frame that it could get. */
export function isShortEnough(text: string, sender: string | null): boolean {
  if (text.length > maxNoticeLength) return false;
  return frame({ id: anyId, retracts: anyId, sender, text }).length <= maxNoticeLength;
}

export function checkText(text: string, sender: string | null): void {
  if (typeof text !== 'string' || text.trim() === '') {
    throw new NoticeError('invalid-content', 'A notice needs content with some text in it.');
  }
  if (isShortEnough(text, sender)) return;
  throw new NoticeError(
    'too-large',
    `A notice may take ${maxNoticeLength} characters once quoted, and this one has ${text.length} before. Split it, or point to a file.`,
  );
}

function isName(value: unknown): value is string {
  return typeof value === 'string' && value !== '' && value.length <= maxNameLength;
}
