export { portableCapabilities as capabilities } from './capabilities.ts';
export { portableCodec as codec } from './codec.ts';
