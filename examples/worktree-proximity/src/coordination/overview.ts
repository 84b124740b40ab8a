import { agent } from '@agent-bundle/runtime';
import type { Finding } from '../domain/findings.ts';
import { printable } from '../domain/names.ts';
import type { Snapshot } from '../domain/topology.ts';
import { findMergeBreaks } from '../git/breaks.ts';
import type { Work } from '../git/work.ts';
import { recallFailedChecks } from './checks.ts';
import { findInState, judgePairs, look, withLook } from './look.ts';

export interface Overview {
  snapshot: Snapshot;
  works: Work[];
  findings: Finding[];
  /** A line for each reason why git could not read some piece. */
  unread: string[];
}

/** All work and all overlaps as they are now, whether or not an agent is on them. It tells nobody and records nothing. */
export async function overview(): Promise<Overview> {
  const { state: recorded } = await (await agent()).providers.agentTopology.state.read();
  const found = await look(recorded, 'all');
  const snapshot = withLook(recorded, found);
  const findings = [
    ...(await judgePairs(found)),
    ...(await judgePairs(found, findMergeBreaks)),
    ...recallFailedChecks(found),
    ...findInState(snapshot, found),
  ];
  const unread = [...found.failures.values()].map(({ message }) => printable(`Unwatched: ${message.split('\n')[0]}`));
  return { snapshot, works: found.works, findings, unread: [...new Set(unread)] };
}
