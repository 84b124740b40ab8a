export { droidCapabilities as capabilities } from './capabilities.ts';
export { droidCodec as codec } from './codec.ts';
