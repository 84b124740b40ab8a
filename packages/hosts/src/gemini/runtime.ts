export { geminiCapabilities as capabilities } from './capabilities.ts';
export { geminiCodec as codec } from './codec.ts';
export { askGemini as ask } from './headless.ts';
export { geminiTranscript as transcript } from './conversation.ts';
