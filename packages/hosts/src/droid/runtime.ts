export { droidCapabilities as capabilities } from './capabilities.ts';
export { droidCodec as codec } from './codec.ts';
export { droidTranscript as transcript } from './conversation.ts';
export { askDroid as ask } from './headless.ts';
