import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const folders = [
  '/usr/bin',
  '/usr/sbin',
  '/usr/local/bin',
  '/usr/lib/git-core',
  '/etc/init.d',
  '/etc/cron.daily',
  '/var/lib/dpkg/info',
];

function scriptsIn(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && statSync(join(folder, entry.name)).size < 200_000)
    .map(({ name }) => readFileSync(join(folder, name), 'utf8'))
    .filter((text) => /^#!.*\b(ba|da)?sh\b/.test(text));
}

/** The distinct lines of this machine's shell scripts, without comments. Many are only a part of a command. */
export function scriptLines(): string[] {
  const lines = folders.flatMap(scriptsIn).flatMap((text) => text.replaceAll('\\\n', ' ').split('\n'));
  return [...new Set(lines.map((line) => line.trim()))].filter((line) => line !== '' && !line.startsWith('#'));
}
