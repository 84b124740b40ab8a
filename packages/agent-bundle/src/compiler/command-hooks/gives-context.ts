import { posix } from 'node:path';
import type { Files } from '@agent-bundle/hosts';
import type { CommandHook } from '@agent-bundle/runtime/host';

/** The word itself, or a program that fetches or hands over to code that the plugin does not hold. */
const sign = /context|\b(npx|pnpx|bunx|dlx|uvx?|pipx|deno)\b|\bexec\s+[^\s(=]|\bcurl\b.* (-d|--data)/i;

/**
 * Whether a hook may have context for the model, which on some hosts takes a second hook for every call. It reads the
 * command, the plugin's `files` that this names, and those that they name in turn. It is no proof.
 */
export function mayGiveContext({ command, args = [], async }: CommandHook, files: Files): boolean {
  const texts = [[command, ...args].join(' ')];
  const unread = new Map(Object.keys(files).map((path) => [path, namesOf(path)]));
  // The loop also meets the texts that it adds.
  for (const text of texts) {
    if (sign.test(text)) return true;
    const words = new Set(text.match(/[\w-]+/g));
    for (const [path, names] of unread) {
      if (!names.some((name) => name.every((word) => words.has(word)))) continue;
      unread.delete(path);
      texts.push(Buffer.from(files[path]!).toString());
    }
  }
  // With no script of its own, it may run any program.
  return Boolean(async) || texts.length === 1;
}

/** The words by which a script may name a file: an import leaves out the ending, and the name of a package's main file. */
function namesOf(path: string): string[][] {
  const { dir, name, ext } = posix.parse(path);
  const stems = /^(index|__init__|__main__)$/.test(name) ? [name, posix.basename(dir)] : [name];
  const isImported = /^(\.([cm]?[jt]s|py|rb|sh|bash|pm))?$/.test(ext);
  return stems.map((stem) => (isImported ? stem : stem + ext).match(/[\w-]+/g) ?? []);
}
