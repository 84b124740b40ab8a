import type { ToolFile } from '../events/types.ts';
import type { Pattern } from '../manifest/manifest.ts';
import type { Paths } from '../platform/paths/paths.ts';
import { longestWord } from './command-patterns.ts';

/** The two differ where the file system leaves a doubt. */
export interface FileMatcher {
  /** Enough to run a route. */
  mayMatch(file: ToolFile): boolean;
  /** Enough for its `Allow` to count. */
  surelyMatches(file: ToolFile): boolean;
}

/** In an expression: an escape, a class, or letters beyond ASCII with the one that they may put an accent on. */
const parts = /\\\p{ASCII}|\[(?:\\.|[^\]])*\]|([a-zA-Z]?\P{ASCII}+)/gsu;

export function fileMatcher(patterns: Pattern[], paths: Paths): FileMatcher {
  const sources = patterns.flatMap(({ expressions }) => expressions);
  const exactly = tester(sources, 's', paths.compose);
  const inAnyCase = tester(sources, 'is', paths.compose);
  const folded = tester(sources, 'is', paths.fold);
  const homes = sources.some((source) => source.includes('~')) ? [paths.home(), paths.followLinks(paths.home())] : [];

  /** A file as the call names it and as its links lead, each also from `~`. */
  function namesOf({ path, via }: ToolFile): string[] {
    if (path.length > longestWord) return [];
    // A glob may pick out thousands, and a search follows no link among them.
    const places = new Set(via === 'glob' || via === 'search' ? [path] : [path, paths.followLinks(path)]);
    return [...places].flatMap((place) => {
      const belowHome = homes.flatMap((each) => paths.within(each, place) ?? []);
      const absolute = [...new Set([place, paths.aliasOf(place)])].map(paths.withSlashes);
      return [...absolute, ...belowHome.map((rest) => (rest ? `~/${rest}` : '~'))];
    });
  }

  return {
    mayMatch(file) {
      const names = namesOf(file);
      if (exactly(names)) return true;
      if (!paths.ignoresCase) return inAnyCase(names) && paths.ignoresCaseAt(file.path);
      // `/data` may mean that folder of any drive.
      const guesses = names.flatMap((name) => [name, name.replace(/^[A-Z]:/, '')]);
      return inAnyCase(guesses) || folded(guesses);
    },
    surelyMatches(file) {
      const names = namesOf(file);
      const isExact = exactly(names);
      return isExact !== inAnyCase(names) && paths.ignoresCaseAt(file.path) ? !isExact : isExact;
    },
  };
}

/** Tests names against expressions, with `convert` applied to the letters of both. */
function tester(sources: string[], flags: string, convert: (text: string) => string): (names: string[]) => boolean {
  let expressions: RegExp[] | undefined;
  const converted = (source: string): string =>
    /\P{ASCII}/u.test(source)
      ? source.replace(parts, (part, letters?: string) => (letters ? convert(letters) : part))
      : source;
  return (names) => {
    expressions ??= sources.map((source) => new RegExp(converted(source), flags));
    return names.map(convert).some((name) => expressions!.some((expression) => expression.test(name)));
  };
}
