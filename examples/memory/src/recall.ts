import MiniSearch from 'minisearch';
import type { Decision } from './state.ts';

/** Decisions about the paths in focus, then those that hold everywhere, each newest first. */
export function relevant(decisions: readonly Decision[], focus: readonly string[]): Decision[] {
  const newestFirst = decisions.toReversed();
  const inFocus = (path: string): boolean => focus.some((other) => contains(path, other) || contains(other, path));
  return [
    ...newestFirst.filter(({ paths }) => paths.some(inFocus)),
    ...newestFirst.filter(({ paths }) => paths.length === 0),
  ];
}

/** The decisions whose text or paths match a query, best first. */
export function search(decisions: readonly Decision[], query: string): Decision[] {
  const index = new MiniSearch<Decision>({ fields: ['text', 'paths'], tokenize: words });
  index.addAll(decisions);
  const byId = new Map(decisions.map((decision) => [decision.id, decision]));
  return index.search(query, { prefix: true, fuzzy: 0.2 }).map(({ id }) => byId.get(id)!);
}

/** One line for each decision, for as many as fit. */
export function asLines(decisions: readonly Decision[], room = 4000): string[] {
  return decisions
    .map(({ id, date, paths, text }) => `- #${id} (${[date, ...paths].join(', ')}): ${text}`)
    .filter((line, index) => (room -= line.length + 1) >= 0 || index === 0);
}

function contains(folder: string, path: string): boolean {
  return `${path}/`.startsWith(`${folder}/`);
}

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

/** Splits by language, not by spaces, so that Chinese or Japanese can be searched too. */
function words(text: string): string[] {
  const segments = [...segmenter.segment(text.replace(/[._]/g, ' '))];
  return segments.filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
}
