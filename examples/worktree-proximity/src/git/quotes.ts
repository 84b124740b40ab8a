import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { git } from '@agent-bundle/runtime/git';
import type { Survey } from './survey.ts';
import { fileAt, isBinary, loadPaths, TEXT_BYTES, textOf } from './trees.ts';
import { isMergeable } from './work.ts';
import { statOf } from './working.ts';

/** A shorter line, such as `return null;`, tells nothing of a file. */
const MIN_LENGTH = 16;
const FILES_AT_ONCE = 64;

/** The first file of which a text holds a whole line: one that this machine's work changes, or any in the worktree. */
export async function findQuotedFile(
  { objects, works }: Survey,
  root: string,
  text: string,
): Promise<string | undefined> {
  const said = squeeze(text);
  const isQuoted = (content = ''): boolean =>
    content
      .split('\n')
      .map(squeeze)
      .some((line) => line.length >= MIN_LENGTH && said.includes(line));

  for (const { commit, bases, paths } of works.filter(isMergeable)) {
    await loadPaths(objects, [commit, ...bases], [...paths], { contents: true });
    for (const path of paths)
      if ([commit, ...bases].some((at) => isQuoted(textOf(objects, fileAt(objects, at, path))))) return path;
  }
  const paths = await filesIn(root);
  while (paths.length > 0) {
    const batch = paths.splice(0, FILES_AT_ONCE);
    const index = (await Promise.all(batch.map((path) => readText(root, path)))).findIndex((each) => isQuoted(each));
    if (index >= 0) return batch[index];
  }
  return undefined;
}

const squeeze = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** An ignored file such as `.env` counts, and an ignored folder such as `node_modules` does not. */
async function filesIn(root: string): Promise<string[]> {
  const list = (...kinds: string[]): Promise<string> =>
    git(['ls-files', '-z', '--others', '--exclude-standard', ...kinds], { cwd: root });
  return (await Promise.all([list('--cached'), list('--ignored', '--directory')])).join('').split('\0').slice(0, -1);
}

async function readText(root: string, path: string): Promise<string | undefined> {
  const stats = statOf(root, path);
  if (!stats?.isFile() || stats.size > TEXT_BYTES) return undefined;
  // What cannot be read was not read by the sender either.
  const bytes = await readFile(join(root, path)).catch(() => undefined);
  return bytes && !isBinary(bytes) ? bytes.toString() : undefined;
}
