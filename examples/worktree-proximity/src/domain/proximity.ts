import type { Frozen } from '@agent-bundle/runtime/state';
import { rivalsFor } from './agents.ts';
import { spansClones } from './clones.ts';
import { areAlike, estimateFile, estimatePackageClashes } from './estimates.ts';
import { findPackageClashes, type PackageClash } from './manifests.ts';
import { mapPair, type Pair } from './merge.ts';
import type { Break } from './modules/breaks.ts';
import { importersOf, namesImported } from './modules/links.ts';
import type { Question } from './questions.ts';
import { changeAt, type Outline, type Overlap, type Snapshot } from './topology.ts';
import { type FileVerdict, judgeFile, type Versions } from './versions.ts';

/** Where the two sides of a change come from. The domain reads files and history through nothing else. */
export interface Source {
  /** The store leaves this machine, and so nothing that a file holds may be quoted. */
  isShared: boolean;
  /** Whether a worktree's files can be read. */
  isHere(worktree: string): boolean;
  /** Undefined when the two have nothing to merge: one is gone, they share no history, or git ignores the file. */
  versions(worktrees: Pair<string>, path: string): Versions | undefined;
  isIgnored(worktree: string, path: string): boolean;
  /** Null for a detached head, and undefined for a worktree that is gone. */
  branch(worktree: string): string | null | undefined;
}

type Detail =
  | { kind: 'file'; verdict: FileVerdict }
  | { kind: 'packages'; clashes: PackageClash[] }
  | { kind: 'exports'; breaks: Break[] }
  | { kind: 'sharing' };

export type Finding = Question & Detail & Pick<Overlap, 'level' | 'facts' | 'importers'>;

export interface Answer {
  question: Question;
  /** Undefined when the two do not overlap. */
  finding: Finding | undefined;
}

/**
 * Judges each question. One that cannot be judged just now, because a file does not parse or lies in another clone, gets no answer.
 *
 * @example
 * const answers = await findProximity(snapshot, questionsAbout(snapshot, root, ['src/db.ts']), source, Date.now());
 */
export async function findProximity(
  snapshot: Snapshot,
  questions: Question[],
  source: Source,
  now: number,
): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const { kind, worktrees, path } of questions) {
    const question = { kind, worktrees, path };
    const found = await judges[kind](question, snapshot, source, now);
    if (found !== UNREADABLE) answers.push({ question, finding: found && { ...question, importers: [], ...found } });
  }
  return answers;
}

const UNREADABLE = Symbol('unreadable');

type Judgement = (Detail & Pick<Overlap, 'level' | 'facts'> & { importers?: string[] }) | undefined | typeof UNREADABLE;
type Judge = (question: Question, snapshot: Snapshot, source: Source, now: number) => Judgement | Promise<Judgement>;

const judges: Record<Question['kind'], Judge> = {
  file(question, snapshot, source) {
    const verdict = verdictOn(question, snapshot, source);
    if (!verdict) return undefined;
    const level = verdict.outcome === 'conflict' ? 'Conflict' : 'Nearby';
    return { kind: 'file', level, facts: [level], verdict };
  },

  packages(question, snapshot, source) {
    const clashes = clashesIn(question, snapshot, source);
    if (!clashes) return UNREADABLE;
    if (clashes.length === 0) return undefined;
    return { kind: 'packages', level: 'Dependency', facts: clashes.map(({ name }) => name), clashes };
  },

  async exports({ worktrees, path }, snapshot, source) {
    const [exporter, importer] = worktrees;
    const candidates = importersOf(snapshot, importer, path);
    if (candidates.length === 0 || !changeAt(snapshot, exporter, path)) return undefined;
    if (!source.isHere(exporter)) return UNREADABLE;
    const outlines = outlinesOf({ worktrees, path }, snapshot);
    const versions = !(outlines && areAlike(outlines)) && source.versions(worktrees, path);
    if (!versions) return undefined;
    // The parser is most of the plugin's size, and most edits never need it.
    const all = (await import('./modules/breaks.ts')).findBreaks(path, versions);
    if (!all) return UNREADABLE;
    const uses = (file: string, { name }: Break): boolean =>
      namesImported(snapshot, importer, file, path).some((used) => used === name || used === '*');
    const importers = candidates.filter(
      (file) => all.some((broken) => uses(file, broken)) && !source.isIgnored(importer, file),
    );
    const breaks = all.filter((broken) => importers.some((file) => uses(file, broken)));
    if (breaks.length === 0) return undefined;
    return { kind: 'exports', level: 'Dependency', facts: breaks.map(({ name }) => name), importers, breaks };
  },

  sharing({ worktrees: [root], path }, snapshot, source, now) {
    const facts = rivalsFor(snapshot, root, path, now).map(({ id }) => id);
    return facts.length > 0 && !source.isIgnored(root, path) ? { kind: 'sharing', level: 'Nearby', facts } : undefined;
  },
};

function verdictOn(question: Question, snapshot: Snapshot, source: Source): FileVerdict | undefined {
  const { worktrees, path } = question;
  if (spansClones(worktrees)) {
    const outlines = outlinesOf(question, snapshot);
    return outlines && estimateFile(outlines);
  }
  const versions = changedOnBothSides(question, snapshot, source);
  return versions && judgeFile(versions, namesOf(snapshot, worktrees, path), { quote: !source.isShared });
}

function clashesIn(question: Question, snapshot: Snapshot, source: Source): PackageClash[] | undefined {
  if (spansClones(question.worktrees)) {
    const outlines = outlinesOf(question, snapshot);
    return outlines ? estimatePackageClashes(outlines) : [];
  }
  const versions = changedOnBothSides(question, snapshot, source);
  const clashes = versions ? findPackageClashes(question.path, versions) : [];
  return source.isShared ? clashes?.map(({ name }) => ({ name })) : clashes;
}

function outlinesOf(
  { worktrees, path }: Omit<Question, 'kind'>,
  snapshot: Snapshot,
): Pair<Frozen<Outline>> | undefined {
  const [ours, theirs] = mapPair(worktrees, (root) => changeAt(snapshot, root, path)?.outline);
  return ours && theirs ? [ours, theirs] : undefined;
}

function changedOnBothSides({ worktrees, path }: Question, snapshot: Snapshot, source: Source): Versions | undefined {
  return worktrees.every((root) => changeAt(snapshot, root, path)) ? source.versions(worktrees, path) : undefined;
}

/** A file's name, and any that it had before a rename: a secret stays one. */
function namesOf(snapshot: Snapshot, worktrees: Pair<string>, path: string): string[] {
  const renames = mapPair(worktrees, (root) => Object.entries(snapshot.worktrees[root]!.changes)).flat();
  return [path, ...renames.filter(([, { movedTo }]) => movedTo === path).map(([key]) => key)];
}
