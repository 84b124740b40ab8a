import { existsSync } from 'node:fs';
import { basename, relative, resolve } from 'node:path';
import { alternativesOf, globMatcher, wildcard } from './globs.ts';
import { lessLikely, type Reading, readingsOf } from './readings.ts';
import { walk } from './walk.ts';

/** The worker answers no other hook during a walk. Past this many, the searched folder stands for the rest. */
const maxFolders = 2000;

/** The folders of a search, and what its globs pick out in them. */
export function searched(folders: Reading[], globs: string[], cwd: string): Reading[] {
  const alternatives = alternativesOf(globs.filter((glob) => glob && !glob.startsWith('!')));
  if (alternatives.length === 0) return folders;
  return [...folders, ...folders.flatMap(({ path }) => picked(path, alternatives, cwd))];
}

/** The folders of a listing, and what its pattern names in them. It opens no file, so `src/*.ts` names only `src`. */
export function listed(folders: Reading[], pattern: string, cwd: string): Reading[] {
  return searched(folders, alternativesOf([pattern]).map(namedPart), cwd);
}

/** A pattern without the wildcards at its end. */
function namedPart(glob: string): string {
  const segments = glob.split('/');
  if (!wildcard.test(segments.at(-1)!)) return glob;
  segments.pop();
  while (/^\*+$/.test(segments.at(-1) ?? '')) segments.pop();
  return segments.map((segment) => `${segment}/`).join('');
}

function picked(folder: string, globs: string[], cwd: string): Reading[] {
  const walks = new Map<string, string[]>();
  const below = (root: string): string[] => walks.get(root) ?? walks.set(root, walk(root, maxFolders).paths).get(root)!;

  return globs.flatMap((glob) => {
    // Git has a syntax of its own after a colon.
    if (glob.startsWith(':')) return below(folder).map(byGlob);
    if (!glob.includes('/')) {
      const matches = globMatcher(glob);
      const found = below(folder).filter((path) => matches(basename(path)) || matches(path.slice(folder.length + 1)));
      return found.map(byGlob);
    }
    const segments = glob.split('/');
    const firstWild = segments.findIndex((segment) => wildcard.test(segment));
    const cut = firstWild === -1 ? segments.length : firstWild;
    const [start, rest] = [segments.slice(0, cut).join('/') + (cut > 0 ? '/' : ''), segments.slice(cut)];
    const matches = globMatcher(rest.filter((segment) => segment && segment !== '.').join('/'));
    return rootsOf(start, folder, cwd).flatMap((root) => {
      if (rest.length === 0) return [root];
      // After a wildcard, ".." may lead anywhere.
      if (rest.includes('..'))
        throw new Error(`The glob ${JSON.stringify(glob)} has ".." after a wildcard. Write it without.`);
      const found = below(root.path).filter((path) => matches(relative(root.path, path)));
      return [...(root.path === folder ? [] : [root]), ...found.map(byGlob)];
    });
  });
}

/** Where a glob that begins with plain folders starts. Ripgrep counts from its own directory, and a leading slash from there too. */
function rootsOf(start: string, folder: string, cwd: string): Reading[] {
  if (start === '') return [{ path: folder }];
  const written = start.replace(/(?<=.)\/$/, '');
  const others = [resolve(folder, `./${start}`), resolve(cwd, `./${start}`)].map((path) => ({ path }));
  const roots = lessLikely([...readingsOf(written, folder), ...others]);
  return roots.filter(({ path }) => existsSync(path)).map(({ path }) => byGlob(path));
}

function byGlob(path: string): Reading {
  return { path, via: 'glob' };
}
