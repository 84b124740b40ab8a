import { randomUUID } from 'node:crypto';
import { type FrameFormat, longText } from './channel.ts';

const markLength = 36;

/**
 * For two processes that may run different versions of Node. Escaping a long text is slow, so each follows the JSON as
 * it is, after a zero byte. In its place stand its bounds, behind a mark that no text can have foreseen.
 */
export const jsonFrames: FrameFormat = {
  encode(message) {
    const texts: Buffer[] = [];
    let mark: string | undefined;
    let end = markLength;
    const json = JSON.stringify(message, (_key, value: unknown) => {
      if (typeof value !== 'string' || value.length <= longText) return value;
      // Both are plain copies, and keep half a surrogate pair.
      const encoding = Buffer.byteLength(value) === value.length ? 'latin1' : 'utf16le';
      texts.push(Buffer.from(value, encoding));
      return [(mark ??= randomUUID()), encoding, end, (end += texts.at(-1)!.length)];
    });
    return mark ? [Buffer.from(`${json}\0${mark}`), ...texts] : [Buffer.from(json)];
  },
  decode(frame) {
    const end = frame.indexOf(0);
    if (end < 0) return JSON.parse(frame.toString());
    const rest = frame.subarray(end + 1);
    const mark = rest.toString('latin1', 0, markLength);
    return JSON.parse(frame.toString('utf8', 0, end), (_key, value: unknown) =>
      Array.isArray(value) && value[0] === mark ? rest.toString(value[1], value[2], value[3]) : value,
    );
  },
};
