// What a plugin's .gitignore files say. Git is not asked: a repository's own config can make it run a program.
import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { relativeName } from '@agent-bundle/runtime/platform';
import ignore, { type Ignore } from 'ignore';
import { decodeText } from '../compiler/content/frontmatter.ts';

function readRules(file: string): Ignore {
  const text = statSync(file, { throwIfNoEntry: false })?.isFile() ? decodeText(readFileSync(file)) : '';
  return ignore({ allowRelativePaths: true }).add(text);
}

/** Gives the function that finds each `.gitignore` which hides a file or folder below `top`. */
export function ignoreFinder(top: string): (place: string, isFolder: boolean) => string[] {
  const known = new Map<string, Ignore>();
  return (place, isFolder) => {
    const found: string[] = [];
    for (let folder = place; folder !== top;) {
      folder = dirname(folder);
      const file = join(folder, '.gitignore');
      if (!known.has(file)) known.set(file, readRules(file));
      const { ignored, unignored } = known.get(file)!.test(relativeName(folder, place) + (isFolder ? '/' : ''));
      if (unignored) break;
      if (ignored) found.push(file);
    }
    return found;
  };
}
