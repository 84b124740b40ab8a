export { NoticeError, type NoticeErrorCode } from './errors.ts';
export type {
  Notice,
  NoticeDraft,
  Notices,
  NoticeSelector,
  NoticeState,
  Published,
  Recipient,
  SentNotice,
} from './handle.ts';
export type { Lease, LeaseTerms } from './delivery.ts';
export { frame, maxNoticeLength } from './frame.ts';
export { type Ledger, openLedger } from './ledger.ts';
export type { Member } from './records.ts';
