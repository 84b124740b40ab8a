export { codexCapabilities as capabilities } from './capabilities.ts';
export { codexCodec as codec } from './codec.ts';
export { askCodex as ask } from './headless.ts';
export { wakeCodex as wake } from './wake.ts';
export { codexTranscript as transcript } from './conversation.ts';
