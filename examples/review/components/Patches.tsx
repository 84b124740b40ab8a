import { Agent } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';

const letters: Record<string, string> = { a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r' };

/** Splits what `git diff` prints into one patch for each file. */
export default function Patches({ diff }: { diff: string }): ReactNode {
  const texts = diff.split(/(?<=^|\n)(?=diff --(?:git|cc) )/).filter((text) => text.startsWith('diff --'));
  if (texts.length === 0 && diff.trim()) {
    throw new Error('The input is not a git diff. Make one with "git diff --no-color --no-ext-diff".');
  }
  return <Agent.Json value={texts.map((text) => ({ path: pathOf(text), text }))} />;
}

function pathOf(patch: string): string {
  const [, single] = /(?:^diff --cc|\n(?:rename|copy) to) ([^\r\n]+)/.exec(patch) ?? [];
  if (single) return unquote(single);
  // The same path twice, which may hold spaces. Each has a prefix such as "a/", unless git was told to give none.
  const both = patch.split(/\r?\n/, 1)[0]!.slice('diff --git '.length);
  const second = both.slice((both.length + 1) / 2);
  return both === `${second} ${second}` ? unquote(second) : unquote(second).replace(/^[^/]*\//, '');
}

/** Git quotes an unusual path as C does, with each byte beyond ASCII in octal. */
function unquote(path: string): string {
  if (!path.startsWith('"')) return path;
  const bytes = (octals: string): Buffer =>
    Buffer.from(
      octals
        .split('\\')
        .slice(1)
        .map((digits) => parseInt(digits, 8)),
    );
  return path
    .slice(1, -1)
    .replace(/(?:\\[0-7]{3})+|\\(.)/g, (octals, letter?: string) =>
      letter ? (letters[letter] ?? letter) : bytes(octals).toString(),
    );
}
