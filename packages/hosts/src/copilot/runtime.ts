export { copilotCapabilities as capabilities } from './capabilities.ts';
export { copilotCodec as codec } from './codec.ts';
export { askCopilot as ask } from './headless.ts';
export { copilotTranscript as transcript } from './conversation.ts';
