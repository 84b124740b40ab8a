import { posix } from 'node:path';
import type { Files } from '@agent-bundle/hosts';
import type { CommandHook } from '@agent-bundle/runtime/host';

// What a hook may do, to judge by the words in its scripts. None of it is proof.

type Command = Pick<CommandHook, 'command' | 'args' | 'async'>;

/** A program that fetches or hands over to code that the plugin does not hold. */
const handover = /\b(npx|pnpx|bunx|dlx|uvx?|pipx|deno)\b|\bexec\s+[^\s(=]|\bcurl\b.* (-d|--data)/i;

/** Whether a hook may have context for the model. On some hosts, that takes a second hook for every call. */
export function mayGiveContext(hook: Command, files: Files): boolean {
  return Boolean(hook.async) || mayHold(/context/i, hook, files);
}

/** Whether a stop hook may send the agent back. To count how often takes a hook after every call. */
export function mayContinue(hook: Command, files: Files): boolean {
  return !hook.async && mayHold(/block|additional_?context|(exit|return|code|status)\w*\W{1,4}2\b/i, hook, files);
}

/** The command, and the files that it names itself. */
export function ownText(hook: Command, files: Files): string {
  const [command = [], scripts = []] = textsOf(hook, files);
  return [...command, ...scripts].join('\n');
}

function mayHold(sign: RegExp, hook: Command, files: Files): boolean {
  let rounds = 0;
  for (const texts of textsOf(hook, files)) {
    if (texts.some((text) => sign.test(text) || handover.test(text))) return true;
    rounds++;
  }
  // With no script of its own, it may run any program.
  return rounds === 1;
}

/** The command, then the plugin's `files` that it names, then those that they name, and so on. */
function* textsOf({ command, args = [] }: Command, files: Files): Generator<string[]> {
  const unread = new Map(Object.keys(files).map((path) => [path, namesOf(path)]));
  let texts = [[command, ...args].join(' ')];
  while (texts.length > 0) {
    yield texts;
    const wordSets = texts.map((text) => new Set(text.match(/[\w-]+/g)));
    const isNamed = (name: string[]): boolean => wordSets.some((words) => name.every((word) => words.has(word)));
    const named = [...unread].filter(([, names]) => names.some(isNamed)).map(([path]) => path);
    for (const path of named) unread.delete(path);
    texts = named.map((path) => Buffer.from(files[path]!).toString());
  }
}

/** The words by which a script may name a file: an import leaves out the ending, and the name of a package's main file. */
function namesOf(path: string): string[][] {
  const { dir, name, ext } = posix.parse(path);
  const stems = /^(index|__init__|__main__)$/.test(name) ? [name, posix.basename(dir)] : [name];
  const isImported = /^(\.([cm]?[jt]s|py|rb|sh|bash|pm))?$/.test(ext);
  return stems.map((stem) => (isImported ? stem : stem + ext).match(/[\w-]+/g) ?? []);
}
