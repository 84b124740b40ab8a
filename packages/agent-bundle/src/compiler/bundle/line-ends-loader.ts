import { isCrlfText, withoutCarriageReturns } from '../content/line-ends.ts';

export const raw = true;

/** A loader under which a module is the same in every checkout. SWC keeps a CR in `String.raw` and in a JSX attribute. */
export default function withLineFeeds(bytes: Buffer): Buffer {
  return isCrlfText(bytes) ? withoutCarriageReturns(bytes) : bytes;
}
