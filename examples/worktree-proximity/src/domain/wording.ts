import type { Frozen } from '@agent-bundle/runtime/state';
import { isPresent } from './agents.ts';
import { type Concern, listenersOf, ownersOf } from './audience.ts';
import { type Kind, LEVELS, touches } from './findings.ts';
import type { Span } from './line-diff.ts';
import { isLockfile } from './manifests.ts';
import { describeAbsence, describePiece, list, nameOf, printable } from './names.ts';
import type { News } from './telling.ts';
import type { Side, Snapshot, Warning } from './topology.ts';

export interface Reader {
  snapshot: Snapshot;
  agent: string;
  now: number;
  /** False where the words pass through a shared store, which no line of a file may reach. */
  mayQuote: boolean;
}

/** More files than this, of one kind, are summed up. */
const SINGLE_FILES = 3;
const EXCERPT_WIDTH = 80;
const LINE_WIDTH = 700;

/** All that one agent is to hear, gravest first. Advice that was just given is not repeated. */
export function describeNews(news: News[], reader: Reader): string {
  const advised = new Set<string>();
  const lines = (Object.keys(LEVELS) as Kind[]).flatMap((kind) => {
    const files = news.filter(({ concerns }) => concerns[0]!.finding.kind === kind);
    const locks = files.filter((file) => kind === 'conflict' && isLockfile(pathOf(file)));
    const rest = files.filter((file) => !locks.includes(file));
    const parts =
      rest.length > SINGLE_FILES ? [sumUp(kind, rest, reader)] : rest.map((file) => WORDS[kind](file, reader));
    if (locks.length > 0) parts.push(describeLockfiles(locks, reader));
    return parts.flatMap(({ fact, advice, quote = [] }) => {
      const line = `${LEVELS[kind]}: ${shorten(fact, LINE_WIDTH)}.${advised.has(advice) ? '' : ` ${advice}`}`;
      advised.add(advice);
      return [line, ...(reader.mayQuote ? quote : []).map((text) => `  ${text}`)];
    });
  });
  return lines.map(printable).join('\n');
}

export function describeEnd(ended: Frozen<Warning>[]): string {
  const paths = [
    ...new Set(ended.map(({ kind, names }) => (kind === 'check' ? `the check \`${names[0]}\`` : names[0]!))),
  ];
  const noun = ended.some(({ kind }) => kind === 'conflict') ? 'conflict' : 'problem';
  const where = `${paths.length > 4 ? `${paths.length} files: ` : ''}${shorten(list(paths), LINE_WIDTH)}`;
  return printable(`Resolved: no ${noun} is left in ${where}. Carry on.`);
}

export function describeLoss(open: Frozen<Warning>[]): string {
  const paths = shorten(list(open.map(({ names }) => names[0]!)), LINE_WIDTH);
  return printable(`Unwatched: the other clone that changed ${paths} is gone. Fetch, in case its work was pushed.`);
}

interface Part {
  fact: string;
  advice: string;
  quote?: string[];
}

const WORDS: Record<Kind, (news: News, reader: Reader) => Part> = {
  conflict({ concerns, known }, reader) {
    const isNew = ({ place }: { place: Span }): boolean => !known.some((told) => touches(told, place));
    const fresh = concerns.filter((concern) => ownSide(concern).spots.some(isNew));
    const shown = fresh.length > 0 ? fresh : concerns;
    const first = shown[0]!;
    const { act, spots, paths } = ownSide(first);
    // A file that one side has renamed goes by the reader's name for it.
    const path = paths.find((each) => first.finding.names.includes(each)) ?? first.finding.names[0]!;
    const work = { changed: `change to ${path}`, created: `new file ${path}`, deleted: `removal of ${path}` }[act];
    const lines = act === 'changed' ? describeLines(spots.filter(isNew).map(({ lines }) => lines)) : '';
    const did = otherSide(first).act === 'deleted' ? ', which removed or moved it' : '';
    const excerpt = first.finding.detail?.excerpts?.[1 - first.side]?.[Math.max(0, spots.findIndex(isNew))];
    return {
      fact: `${describeOwn(shown, work, reader)}${lines} collides with ${describeOthers(shown, reader)}${did}`,
      advice: adviseOnConflict(shown, reader),
      quote: excerptOf(excerpt ?? []),
    };
  },

  break({ concerns }, reader) {
    const facts = concerns.map((concern) => {
      const { finding, side } = concern;
      const [changes, uses] = finding.detail?.phrases ?? [finding.facts.map((name) => `changed \`${name}\``), []];
      const own = concern.isInherited ? describeSubagent(concern, reader) : 'your work';
      const other = describeOthers([concern], reader);
      const [changer, user] = side === 0 ? [own, other] : [other, own];
      const use = uses[0] ?? `uses in ${list(finding.sides[1].paths)}`;
      return `${changer} ${list(changes)} in ${finding.names[0]}, which ${user} ${use}`;
    });
    const { finding, side } = concerns[0]!;
    const remedy = side === 0 ? 'Keep the old form working, or message its agent.' : 'Adapt to it: see the diff tool.';
    const isLanded = reader.snapshot.pieces[otherSide(concerns[0]!).piece]?.kind === 'trunk';
    const between = finding.detail?.isTwin ? 'One of the two must change.' : remedy;
    const advice = isLanded ? 'Rebase onto it, and adapt.' : between;
    const more = concerns.slice(2).flatMap((concern) => concern.finding.facts.map((name) => `\`${name}\``));
    return { fact: [...facts.slice(0, 2), ...(more.length > 0 ? [`likewise ${list(more)}`] : [])].join('; '), advice };
  },

  check({ concerns }, reader) {
    const { names, detail } = concerns[0]!.finding;
    return {
      fact: `\`${names[0]}\` fails on the merge of ${describeOwn(concerns, 'work', reader)} and ${describeOthers(concerns.slice(0, 1), reader)}, as on neither alone`,
      advice: 'Adapt to it: see the diff tool.',
      quote: (detail?.output?.split('\n').filter(Boolean) ?? []).slice(0, 6).map((line) => shorten(line, 200)),
    };
  },

  packages({ concerns }, reader) {
    const { finding, side } = concerns[0]!;
    const wanted = reader.mayQuote ? finding.detail?.phrases : undefined;
    const packages = finding.facts.map((name, at) =>
      wanted ? `${name} (yours: ${wanted[side][at]}, theirs: ${wanted[1 - side]![at]})` : name,
    );
    const own = concerns[0]!.isInherited ? describeSubagent(concerns[0]!, reader) : 'you';
    return {
      fact: `${own} and ${describeOthers(concerns, reader)} both change ${list(packages)} in ${finding.names[0]}`,
      advice: 'Settle on one version.',
    };
  },

  sharing(news, { snapshot, agent }) {
    const others = news.concerns[0]!.finding.facts.flatMap((id) => (id === agent ? [] : (snapshot.agents[id] ?? [])));
    return {
      fact: `you and ${list(others.map(nameOf))} are both editing ${pathOf(news)} in one worktree`,
      advice: 'Read it again before you write.',
    };
  },
};

function sumUp(kind: Kind, files: News[], reader: Reader): Part {
  const concerns = files.flatMap((file) => file.concerns);
  const paths = `${files.length} files (${list(files.map(pathOf))})`;
  if (kind === 'sharing') {
    return { fact: `other agents in this worktree also edit ${paths}`, advice: 'Read each again before you write.' };
  }
  const [own, others] = [describeOwn(concerns, 'work', reader), describeOthers(concerns, reader)];
  if (kind === 'conflict') {
    return { fact: `${own} collides with ${others} in ${paths}`, advice: adviseOnConflict(concerns, reader) };
  }
  const facts = list(concerns.flatMap(({ finding }) => finding.facts));
  return { fact: `${own} and ${others} disagree on ${facts} in ${paths}`, advice: 'The status tool lists them.' };
}

function describeLockfiles(files: News[], reader: Reader): Part {
  const others = describeOthers(
    files.flatMap(({ concerns }) => concerns),
    reader,
  );
  return {
    fact: `${list(files.map(pathOf))} also changes on ${others}`,
    advice: 'Do not merge it by hand: regenerate it.',
  };
}

function adviseOnConflict(concerns: Concern[], { snapshot, agent, now }: Reader): string {
  if (concerns.every(({ isInherited }) => isInherited)) return 'Plan to resolve it as you merge.';
  const trunk = concerns.map(otherSide).find(({ piece }) => snapshot.pieces[piece]?.kind === 'trunk');
  if (trunk) return 'Rebase onto it first.';
  const isAttended = concerns.some((concern) =>
    listenersOf(snapshot, otherSide(concern), now).some((other) => other.id !== agent && isPresent(other, now)),
  );
  return isAttended ? 'Edit elsewhere, or message its agent.' : 'Edit elsewhere, or build on it.';
}

function describeOwn(concerns: Concern[], work: string, reader: Reader): string {
  const [first] = concerns as [Concern];
  return first.isInherited ? `the ${work} on ${describeSubagent(first, reader)}` : `your ${work}`;
}

function describeSubagent(concern: Concern, { snapshot }: Reader): string {
  const { piece } = ownSide(concern);
  return `your subagent's ${describePiece(snapshot, piece, piece).replace(/^(a|the) /, '')}`;
}

function describeOthers(concerns: Concern[], { snapshot, now }: Reader): string {
  // A parent may hold both sides, and the first is named already.
  const own = ownSide(concerns[0]!).piece;
  const byPiece = new Map(concerns.map((concern) => [otherSide(concern).piece, concern]));
  if (byPiece.size > 1) byPiece.delete(own);
  const names = [...byPiece].map(([piece, concern]) => {
    const name = describePiece(snapshot, piece, own);
    if (concern.finding.isEstimate) return `${name} (on another machine, so an estimate)`;
    const owners = snapshot.pieces[piece]?.kind === 'trunk' ? [] : ownersOf(snapshot, otherSide(concern), now);
    const isAbsent = byPiece.size === 1 && owners.length > 0 && !owners.some((owner) => isPresent(owner, now));
    return isAbsent ? `${name} (${describeAbsence(owners[0]!, now)})` : name;
  });
  return list(names);
}

export function describeLines(spans: readonly Span[]): string {
  const ranges = spans.map(([start, end]) => (end > start + 1 ? `${start + 1}-${end}` : `${start + 1}`));
  return ranges.length === 0 ? '' : ` (${/^\d+$/.test(ranges.join()) ? 'line' : 'lines'} ${list(ranges)})`;
}

/** One line, since the diff tool has the rest. What was written matters more than what was there. */
function excerptOf(diff: string[]): string[] {
  const lines = diff.map((line) => line.replace(/^(.)\s+/, '$1 ')).filter((line) => line.trim().length > 1);
  const added = lines.filter((line) => line.startsWith('+'));
  return (added.length > 0 ? added : lines).slice(0, 1).map((line) => shorten(line, EXCERPT_WIDTH));
}

const shorten = (text: string, width: number): string => (text.length > width ? `${text.slice(0, width)}...` : text);
const pathOf = ({ concerns }: News): string => concerns[0]!.finding.names[0]!;
const ownSide = ({ finding, side }: Concern): Frozen<Side> => finding.sides[side];
const otherSide = ({ finding, side }: Concern): Frozen<Side> => finding.sides[1 - side]!;
