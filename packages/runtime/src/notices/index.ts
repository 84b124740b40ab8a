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
