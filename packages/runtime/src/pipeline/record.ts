import type { HookCall, Outcome } from './codec.ts';

/** How a hook came to its answer. It is filled in on the way, by reference, for the trace to read afterwards. */
export interface HookRecord {
  call?: HookCall;
  outcome?: Outcome;
  routes: { file: string; ms: number }[];
  errors: { where: string; cause: string }[];
}
