export { qwenCapabilities as capabilities } from './capabilities.ts';
export { qwenCodec as codec } from './codec.ts';
export { askQwen as ask } from './headless.ts';
export { wakeQwen as wake } from './wake.ts';
export { qwenTranscript as transcript } from './conversation.ts';
