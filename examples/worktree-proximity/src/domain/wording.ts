import type { Frozen } from '@agent-bundle/runtime/state';
import { isPresent, type Someone } from './agents.ts';
import { spansClones } from './clones.ts';
import type { PackageClash } from './manifests.ts';
import type { Finding, Source } from './proximity.ts';
import type { Overlap } from './topology.ts';
import type { FileChange, FileVerdict } from './versions.ts';

/** The other side of an overlap. */
export interface Party {
  root: string;
  branch: ReturnType<Source['branch']>;
  agents: Someone[];
  landed: boolean;
  movedTo: string | null;
}

export interface Viewpoint {
  /** Which of the finding's sides is the reader's. */
  side: 0 | 1;
  other: Party;
  /** The reader was told of a conflict that is now gone. */
  eased: boolean;
  now: number;
}

const ESTIMATE = ' This is an estimate: that work is in another clone, and the files were not compared.';
const EXCERPT = { lines: 8, width: 120 };

/** A warning as one side reads it. Only a conflict takes more than a line. */
export function describeFinding(finding: Finding, view: Viewpoint): string {
  return describeDetail(finding, view) + (spansClones(finding.worktrees) ? ESTIMATE : '');
}

function describeDetail(finding: Finding, view: Viewpoint): string {
  const { side, other, now } = view;
  const who = describeParty(other, now);
  switch (finding.kind) {
    case 'file':
      return describeFile(finding.path, finding.verdict, who, view).map(printable).join('\n');
    case 'packages': {
      const packages = list(finding.clashes.map((clash) => describeClash(clash, side)));
      return printable(`Dependency: you and ${who} both change ${packages} in ${finding.path}.`);
    }
    case 'exports': {
      const breaks = list(finding.breaks.map(({ name, removed }) => `${removed ? 'removed' : 'changed'} \`${name}\``));
      const [exporter, importer] = side === 0 ? ['you have', `${who} imports`] : [`${who} has`, 'you import'];
      return printable(
        `Dependency: ${exporter} ${breaks} in ${finding.path}, which ${importer} in ${list(finding.importers)}.`,
      );
    }
    case 'sharing': {
      const agents = list(other.agents.map(nameOf));
      return printable(
        `Nearby: you and ${agents} are both editing ${finding.path} in one worktree. Read it again before you write.`,
      );
    }
  }
}

export function describeEnd({ kind, level, path, worktrees }: Frozen<Overlap>, branch: Source['branch']): string {
  const gone = worktrees.find((root) => branch(root) === undefined);
  const place = (root: string): string => branch(root) ?? root;
  const between = kind === 'sharing' ? '' : ` between ${worktrees.map(place).join(' and ')}`;
  const usual = kind === 'sharing' ? 'Nobody else is editing it now.' : 'A change was reverted, merged or not made.';
  const why = gone ? `The worktree ${gone} was removed.` : usual;
  return printable(
    `Resolved: the ${level === 'Conflict' ? 'conflict' : 'overlap'} in ${path}${between} is over. ${why}`,
  );
}

function describeFile(path: string, { outcome, sides }: FileVerdict, who: string, view: Viewpoint): string[] {
  if (outcome === 'unknown') return [`Nearby: ${who} has also changed ${path}, which is too large to compare.`];
  if (view.eased) return [`Resolved: your change to ${path} now merges cleanly with that of ${who}.`];
  if (outcome === 'clean') return [`Nearby: ${who} has also changed ${path}; the two changes merge cleanly.`];

  const [ours, theirs] = view.side === 0 ? sides : [sides[1], sides[0]];
  const mine = { changed: `change to ${path}`, created: `new file ${path}`, deleted: `removal of ${path}` }[ours.act];
  const removal = view.other.movedTo ? `renamed the file to ${view.other.movedTo}` : 'deleted or moved the file';
  const did = { changed: `changed ${linesOf(theirs) || 'it'}`, created: 'created it too', deleted: removal }[
    theirs.act
  ];
  const where = ours.act === 'changed' && ours.lines.length > 0 ? ` (${linesOf(ours)})` : '';
  const excerpt = shorten(theirs.excerpt);
  return [
    `Conflict: your ${mine}${where} collides with ${who}, which ${did}${excerpt.length > 0 ? ':' : '.'}`,
    ...excerpt,
  ];
}

function describeParty({ root, branch, agents, landed }: Party, now: number): string {
  const place = branch ? `branch ${branch}` : `a detached head in ${root}`;
  if (agents.length === 0) return `the ${landed ? 'history of' : 'work on'} ${place}`;
  const present = agents.filter((agent) => isPresent(agent, now));
  if (present.length > 0) return `${list(present.map(nameOf))} on ${place}`;
  const last = agents[0]!;
  return `${nameOf(last)} on ${place} (${describeAbsence(last, now)}${landed ? '' : '; its work is not merged'})`;
}

export function describeAbsence({ status, seenAt }: Someone, now: number): string {
  if (status === 'finished') return 'finished';
  const minutes = Math.round((now - seenAt) / 60_000);
  const time = minutes < 120 ? `${minutes} minutes` : `${Math.round(minutes / 60)} hours`;
  return status === 'idle' ? `idle for ${time}` : `silent for ${time}, may have crashed`;
}

export function nameOf({ id, identified, session }: Someone): string {
  return identified ? id : `an unidentified agent of ${session}`;
}

function describeClash({ name, wanted }: PackageClash, side: 0 | 1): string {
  if (!wanted) return name;
  // Anything but a plain range may be a URL with a token in it.
  const show = (range = 'removed'): string => (/^[\w\s.,^~<>=!*|+-]{1,40}$/.test(range) ? range : 'changed');
  return `${name} (yours: ${show(wanted[side])}, theirs: ${show(wanted[1 - side])})`;
}

function linesOf({ lines }: FileChange): string {
  const ranges = lines.map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`));
  return ranges.length === 0 ? '' : `${/^\d+$/.test(ranges.join()) ? 'line' : 'lines'} ${list(ranges)}`;
}

/** What was written matters more than what was there, so removed lines are the first to go. */
function shorten(diff: string[]): string[] {
  const added = diff.filter((line) => line.startsWith('+'));
  const shown = (diff.length > EXCERPT.lines && added.length > 0 ? added : diff).slice(0, EXCERPT.lines);
  const lines = shown.map((line) => (line.length > EXCERPT.width ? `${line.slice(0, EXCERPT.width)}...` : line));
  if (shown.length < diff.length) lines.push(`(${diff.length - shown.length} more lines)`);
  return lines.map((line) => `    ${line}`);
}

export function list(items: readonly string[]): string {
  return items.length > 5 ? `${items.slice(0, 4).join(', ')} and ${items.length - 4} more` : items.join(', ');
}

/** File names and code are other people's text: they may not start a line of their own or drive a terminal. */
export function printable(line: string): string {
  return line.replace(/(?!\t)[\p{Cc}\p{Zl}\p{Zp}]/gu, '\uFFFD');
}
