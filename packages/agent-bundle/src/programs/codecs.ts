import type { HostCodecs } from '@agent-bundle/runtime/host';
// @ts-expect-error The prebuild provides this module.
import { codecs as builtIn } from './built-in-codecs.js';
import { requireFrom } from './preload.ts';

/** One worker serves every host. The codecs that are not built in lie beside the program, and are loaded when needed. */
export const codecs: HostCodecs = new Proxy(builtIn, {
  get: (known, host) => known[host] ?? requireFrom(__filename)('./codecs.cjs').codecs[host],
});
