export { opencodeCapabilities as capabilities } from './capabilities.ts';
export { opencodeCodec as codec } from './codec.ts';
export { askOpencode as ask } from './headless.ts';
export { opencodeTranscript as transcript } from './conversation.ts';
