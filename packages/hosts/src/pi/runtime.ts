export { piCapabilities as capabilities } from './capabilities.ts';
export { piCodec as codec } from './codec.ts';
export { askPi as ask } from './headless.ts';
export { piTranscript as transcript } from './conversation.ts';
