export { opencodeCapabilities as capabilities } from './capabilities.ts';
export { opencodeCodec as codec } from './codec.ts';
