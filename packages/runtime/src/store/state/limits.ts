const kilobyte = 1024;
const megabyte = 1024 * kilobyte;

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
  /** A commit validates all of a state up to this size, and of a larger one the parts that it changed. */
  readonly validatedBytes: number;
}

export const defaultLimits: StateLimits = {
  stateBytes: 16 * megabyte,
  payloadBytes: megabyte,
  segmentCommits: 1000,
  segmentBytes: 16 * megabyte,
  tailBytes: 4 * kilobyte,
  receipts: 10_000,
  validatedBytes: 32 * kilobyte,
};

/** Set by the test kit and `dev`: validate the whole state on every commit, however large it is. */
export const checkStateVariable = 'AGENT_BUNDLE_CHECK_STATE';
