export { qwenCapabilities as capabilities } from './capabilities.ts';
export { qwenCodec as codec } from './codec.ts';
