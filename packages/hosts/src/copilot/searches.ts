import { relative, sep } from 'node:path';
import { alternativesOf } from '@agent-bundle/runtime/host';
import { type Fields, textOf } from '../common/fields.ts';
import { distinct, filesRead, lessLikely, type Reading, readingsOf } from '../common/readings.ts';
import { listed, searched } from '../common/search.ts';
import type { FileReader } from '../common/tools.ts';

/** It also takes `path`, which the model is not told of, and splits a text that names no file into several paths. */
function searchedFolders({ paths, path }: Fields, cwd: string): Reading[] {
  const given = [paths, path].flat().filter((each) => each !== undefined && each !== null);
  if (!given.every((each) => typeof each === 'string')) throw new Error('The paths of this search are not all text.');
  const folders = (given.length > 0 ? given : ['']).flatMap((each) => readingsOf(each, cwd));
  const parts = given.flatMap((each) => [/\s+/, /,/, /[\s,]+/].flatMap((gap) => each.split(gap))).filter(Boolean);
  return distinct([...folders, ...lessLikely([...new Set(parts)].flatMap((part) => readingsOf(part, cwd)))]);
}

/** Ripgrep counts a glob from the agent's directory. This gives what is left of it below a folder. */
function globsBelow(folder: string, glob: string, cwd: string): string[] {
  const depth = relative(cwd, folder).split(sep).filter(Boolean).length;
  if (depth === 0 || glob.startsWith('!')) return [];
  return alternativesOf([glob]).flatMap((each) => {
    const segments = each.split('/').filter((segment) => segment && segment !== '.');
    const start = Math.min(depth, segments.indexOf('**') >>> 0);
    return segments.slice(start).join('/') || [];
  });
}

export const grepped: FileReader = (input, cwd) => {
  const sought = {
    pattern: textOf(input.pattern),
    ignoresCase: Boolean(input['-i']),
    showsLines: input.output_mode === 'content',
  };
  const [folders, glob] = [searchedFolders(input, cwd), textOf(input.glob)];
  const globs = new Set([glob, ...folders.flatMap(({ path }) => globsBelow(path, glob, cwd))]);
  return filesRead(searched(folders, [...globs], cwd, sought));
};

export const globbed: FileReader = (input, cwd) =>
  filesRead(listed(searchedFolders(input, cwd), textOf(input.pattern), cwd));

export const workspaceGlobbed: FileReader = ({ query }, cwd) => filesRead(listed([{ path: cwd }], textOf(query), cwd));

export const workspaceGrepped: FileReader = ({ query, isRegexp, includePattern }, cwd) => {
  const sought = { pattern: textOf(query), isLiteral: isRegexp === false, ignoresCase: true, showsLines: true };
  return filesRead(searched([{ path: cwd }], [textOf(includePattern)], cwd, sought));
};
