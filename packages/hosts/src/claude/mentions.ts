import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { mayExist, type Reading, readingsOf } from '../common/readings.ts';
import { ancestorsOf } from '../common/walk.ts';

/** The files that Claude Code attaches to a text that says `@file`, `@file#L2` or `@"a file"`. No `Read` is raised for them. */
export function mentionedIn(text: string, cwd: string): Reading[] {
  const mentions = [...text.matchAll(/(?<![\w/])@(?:"([^"\n]{1,4096})"|(\S{1,4096}))/g)];
  const names = mentions.flatMap(([, quoted, bare]) => {
    const name = quoted ?? bare!;
    return [name, name.replace(/(?<!\W)\W+$/, ''), name.replace(/#.*/, '')];
  });
  const readings = [...new Set(names)].flatMap((name) => readingsOf(name, cwd));
  return readings.filter(({ path }) => path !== cwd && mayExist(path, cwd));
}

/** The text of the project's or the person's skills and commands of this name, which the model may itself have written. */
export function skillText(name: string, cwd: string): string {
  const path = name.trim().replace(/^\//, '').replaceAll(':', '/');
  const files = [`skills/${path}/SKILL.md`, `commands/${path}.md`];
  return [homedir(), ...ancestorsOf(cwd)]
    .flatMap((folder) => files.map((file) => join(folder, '.claude', file)))
    .filter((file) => existsSync(file) && statSync(file).isFile())
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
}
