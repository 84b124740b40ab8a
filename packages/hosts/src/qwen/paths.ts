import { resolve } from 'node:path';
import {
  distinct,
  expandHome,
  lessLikely,
  mayExist,
  type Reading,
  readingsOf,
  unclearPath,
} from '../common/readings.ts';

const escaped = /\\([ \t()[\]{};|*?$`'"#&<>!~,])/g;
const maxCleanings = 8;

/** Qwen Code trims a path and takes a shell's escapes out of it. A hook may come before, between or after such steps. */
export function locate(written: string, cwd: string): Reading[] {
  const spellings = new Set([written]);
  for (const path of spellings) {
    if (spellings.size > maxCleanings) throw unclearPath(written);
    spellings.add(path.trim().replace(escaped, '$1'));
  }
  const [first = [], ...others] = [...spellings].map((path) => readingsOf(path, cwd, resolve(cwd, expandHome(path))));
  return distinct([...first, ...lessLikely(others.flat())]);
}

/** The files that a prompt attaches with `@file`. No `read_file` is raised for them. */
export function attachedTo(prompt: string, cwd: string): Reading[] {
  const words = prompt.match(/(?<=@)(?:\\[^]|[^\s,;!?()[\]{}]){1,2048}/g) ?? [];
  const names = new Set(words.flatMap((word) => [word, word.replace(/\.$/, '')]));
  return [...names].flatMap((name) => locate(name, cwd)).filter(({ path }) => path !== cwd && mayExist(path, cwd));
}
