export type NoticeErrorCode = 'invalid-recipient' | 'invalid-content' | 'invalid-ttl' | 'invalid-key' | 'too-large';

/**
 * A notice was refused as written. Failures of the store itself are `StateError`s.
 *
 * @example
 * if (error instanceof NoticeError && error.code === 'too-large') await publishSummary();
 */
export class NoticeError extends Error {
  override readonly name = 'NoticeError';
  readonly code: NoticeErrorCode;

  constructor(code: NoticeErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
