import { isPresent, type Someone } from './agents.ts';
import { spansClones } from './clones.ts';
import type { Source } from './proximity.ts';
import type { Snapshot } from './topology.ts';
import { describeAbsence, nameOf, printable } from './wording.ts';

export interface StatusView {
  revision: number;
  /** The caller's id. */
  selfId: string;
  /** The states of the notices that the caller sent or was sent, by id. The ledger shows it no others. */
  noticeStates: Map<string, string>;
  branch: Source['branch'];
  now: number;
}

/** The agents as a tree, each with its worktree, activity and overlaps. */
export function describeTopology(snapshot: Snapshot, view: StatusView): string {
  const agents = Object.values(snapshot.agents).sort((a, b) => a.startedAt - b.startedAt);
  const parentOf = ({ parent }: Someone): Someone | undefined =>
    parent.available && parent.value !== null ? snapshot.agents[parent.value] : undefined;
  const below = (parent: Someone | undefined): string[] =>
    agents
      .filter((agent) => parentOf(agent) === parent)
      .flatMap((agent) => [
        `- ${nameOf(agent)}${agent.id === view.selfId ? ' (you)' : ''}`,
        ...[...describeAgent(snapshot, agent, view), ...below(agent)].map((line) => `  ${line}`),
      ]);
  const counts = `agents: ${agents.length}, overlaps: ${Object.keys(snapshot.overlaps).length}`;
  return [`Revision ${view.revision} (${counts})`, ...below(undefined)].map(printable).join('\n');
}

function describeAgent({ overlaps }: Snapshot, agent: Someone, view: StatusView): string[] {
  const { id, parent, worktree, identified } = agent;
  const place = (root: string): string => {
    const branch = view.branch(root);
    return `${root} (${branch === undefined ? 'removed' : branch ? `branch ${branch}` : 'detached head'})`;
  };
  const lines = [
    `parent: ${parent.available ? `${parent.value ?? 'none'} (${parent.source})` : `unavailable (${parent.reason})`}`,
    `worktree: ${place(worktree)}`,
    `activity: ${isPresent(agent, view.now) ? agent.activity : describeAbsence(agent, view.now)}`,
  ];
  if (!identified) lines.push('identity: unavailable', 'delivery: unsupported, so it is warned only as it edits');
  for (const { level, kind, path, worktrees, told } of Object.values(overlaps)) {
    const noticeId = told[id];
    if (noticeId === undefined) continue;
    const other =
      kind === 'sharing'
        ? 'in the same worktree'
        : `with ${worktrees
            .filter((root) => root !== worktree)
            .map(place)
            .join(' and ')}`;
    const notice = noticeId === null ? 'warned directly' : `notice ${view.noticeStates.get(noticeId) ?? 'published'}`;
    lines.push(`${level}: ${path} ${other}${spansClones(worktrees) ? ', estimated' : ''}; ${notice}`);
  }
  return lines;
}
