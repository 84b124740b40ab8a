const KB = 1024;
const MB = 1024 * KB;

export interface StateLimits {
  readonly stateBytes: number;
  readonly payloadBytes: number;
  /** A segment of history ends at whichever of these comes first. The last two segments are kept. */
  readonly segmentCommits: number;
  readonly segmentBytes: number;
  /** A snapshot is due once the commits since the last outweigh both it and this. */
  readonly tailBytes: number;
  /** An idempotency key is remembered for at least this many commits. */
  readonly receipts: number;
  /** A state up to this size is validated on every commit, since that costs next to nothing. */
  readonly validatedBytes: number;
}

export const DEFAULT_LIMITS: StateLimits = {
  stateBytes: 16 * MB,
  payloadBytes: MB,
  segmentCommits: 1000,
  segmentBytes: 16 * MB,
  tailBytes: 4 * KB,
  receipts: 10_000,
  validatedBytes: 32 * KB,
};
