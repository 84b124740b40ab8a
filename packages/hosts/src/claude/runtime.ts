export { claudeCapabilities as capabilities } from './capabilities.ts';
export { claudeCodec as codec } from './codec.ts';
export { askClaude as ask } from './headless.ts';
export { wakeClaude as wake } from './wake.ts';
export { claudeTranscript as transcript } from './conversation.ts';
