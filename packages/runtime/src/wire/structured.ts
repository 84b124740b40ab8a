import { deserialize, serialize } from 'node:v8';
import type { FrameFormat } from './channel.ts';

/** For a dispatcher and its renderers, which run the same Node. Large strings and bytes are copied, not escaped. */
export const structuredFrames: FrameFormat = { encode: serialize, decode: deserialize };
