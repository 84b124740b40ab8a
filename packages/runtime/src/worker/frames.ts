import type { FrameFormat } from '../wire/channel.ts';
import { jsonFrames } from '../wire/json-frames.ts';
import { structuredFrames } from '../wire/structured.ts';
import type { FromRenderer, ToRenderer } from './messages.ts';

const openingBrace = 0x7b;

/** Between a dispatcher and a renderer. V8's format is slow to set up, so what is sure to be JSON goes as that. */
export const rendererFrames: FrameFormat = {
  encode: (message) => (isJson(message as ToRenderer | FromRenderer) ? jsonFrames : structuredFrames).encode(message),
  decode: (frame) => (frame[0] === openingBrace ? jsonFrames : structuredFrames).decode(frame),
};

function isJson(message: ToRenderer | FromRenderer): boolean {
  if (message.type === 'chunk') return !(message.chunk instanceof Uint8Array);
  return message.type === 'prepare' || message.type === 'close' || message.type === 'rested';
}
