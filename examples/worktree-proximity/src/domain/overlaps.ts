import { limits, type Overlap, type Topology, trim } from './topology.ts';

export const GRAVITY = { Nearby: 0, Dependency: 1, Conflict: 2 };

/** Records overlaps by id, where null ends one. */
export function recordOverlaps(draft: Topology, overlaps: Record<string, Overlap | null>): void {
  for (const [id, overlap] of Object.entries(overlaps)) {
    const standing = draft.overlaps[id];
    // Both sides may find one overlap at the same moment, and each has told someone.
    const alsoTold = standing?.facts.join() === overlap?.facts.join() ? standing?.told : {};
    if (overlap) draft.overlaps[id] = { ...overlap, told: { ...alsoTold, ...overlap.told } };
    else delete draft.overlaps[id];
  }
  trim(draft.overlaps, limits.overlaps, ({ level }) => GRAVITY[level]);
}
