import type { Survey } from './survey.ts';
import { fileAt, loadPaths, textOf } from './trees.ts';
import { isMergeable } from './work.ts';

/** A shorter line, such as `return null;`, tells nothing of a file. */
const MIN_LENGTH = 16;

/** The first file, of those that this machine's work changes, of which a text holds a whole line. */
export async function findQuotedFile({ objects, works }: Survey, text: string): Promise<string | undefined> {
  for (const { commit, bases, paths } of works.filter(isMergeable)) {
    await loadPaths(objects, [commit, ...bases], [...paths], { contents: true });
    for (const path of paths) {
      const lines = [commit, ...bases].flatMap((at) => textOf(objects, fileAt(objects, at, path))?.split('\n') ?? []);
      if (lines.some((line) => line.trim().length >= MIN_LENGTH && text.includes(line.trim()))) return path;
    }
  }
  return undefined;
}
