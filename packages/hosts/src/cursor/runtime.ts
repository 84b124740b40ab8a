export { cursorCapabilities as capabilities } from './capabilities.ts';
export { cursorCodec as codec } from './codec.ts';
export { cursorTranscript as transcript } from './conversation.ts';
