import type { HostCodecs } from '@agent-bundle/runtime/host';
import { codecEntryName } from '../compiler/bundle/host-modules.ts';
import { requireFrom } from './preload.ts';

/** Each target's codec lies beside the program, and is loaded when it is first needed. */
export const codecs: HostCodecs = new Proxy({} as HostCodecs, {
  get: (loaded, host: string) => (loaded[host] ??= requireFrom(__filename)(`./${codecEntryName(host)}.cjs`).codec),
});
