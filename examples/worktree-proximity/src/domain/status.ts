import { isPresent, type Someone } from './agents.ts';
import { folderOf } from './clones.ts';
import { type Finding, LEVELS } from './findings.ts';
import { describeAbsence, describePiece, list, nameOf, printable } from './names.ts';
import type { Snapshot } from './topology.ts';

export interface StatusView {
  revision: number;
  /** The caller's id, and the piece that it is on. */
  selfId: string;
  viewer: string;
  /** The states of the notices that the caller sent or was sent, by id. The ledger shows it no others. */
  noticeStates: Map<string, string>;
  findings: Finding[];
  now: number;
}

const MAX_LINES = 30;

/** The agents as a tree, each with its worktree, activity and warnings. Then all overlaps, whoever is on them. */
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
  const overlaps = view.findings.map(({ kind, names, sides, facts }) => {
    const pieces = new Set(sides.map(({ piece }) => describePiece(snapshot, piece, view.viewer)));
    return `${LEVELS[kind]}: ${names[0]}${facts.length > 0 ? ` (${list(facts)})` : ''}, on ${[...pieces].join(' and ')}`;
  });
  const heading = `Revision ${view.revision} (agents: ${agents.length}, overlaps: ${overlaps.length})`;
  return [heading, ...atMost(overlaps.sort()), ...below(undefined)].map(printable).join('\n');
}

function describeAgent(snapshot: Snapshot, agent: Someone, view: StatusView): string[] {
  const { id, parent, worktree, identified } = agent;
  function place(name: string): string {
    const piece = snapshot.pieces[name];
    if (!piece) return `${folderOf(name)} (removed)`;
    if (piece.kind !== 'worktree') return describePiece(snapshot, name, worktree);
    return `${piece.root} (${piece.branch ? `branch ${piece.branch}` : 'detached head'})`;
  }
  const lines = [
    `parent: ${parent.available ? `${parent.value ?? 'none'} (${parent.source})` : `unavailable (${parent.reason})`}`,
    `worktree: ${place(worktree)}`,
    `activity: ${isPresent(agent, view.now) ? agent.activity : describeAbsence(agent, view.now)}`,
  ];
  if (!identified) lines.push('identity: unavailable', 'delivery: unsupported, so it is warned only as it edits');
  const warnings = Object.values(snapshot.told[id]?.warnings ?? {}).map(({ kind, names, pieces, notices }) => {
    const others = pieces.filter((piece) => piece !== worktree);
    const isEstimate = view.findings.some(
      (finding) =>
        finding.isEstimate && finding.names[0] === names[0] && finding.sides.some(({ piece }) => piece === worktree),
    );
    const other = kind === 'sharing' ? 'in the same worktree' : `with ${list(others.map(place))}`;
    const last = notices.at(-1);
    const notice = last ? `notice ${view.noticeStates.get(last.id) ?? 'published'}` : 'warned directly';
    return `${LEVELS[kind]}: ${names[0]} ${other}${isEstimate ? ', estimated' : ''}; ${notice}`;
  });
  return [...lines, ...atMost(warnings)];
}

function atMost(lines: string[]): string[] {
  return lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), `and ${lines.length - MAX_LINES} more`] : lines;
}
