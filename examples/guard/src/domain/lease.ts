import type { Word } from 'unbash';
import type { Place } from './place.ts';
import { readGit } from './rules/git.ts';
import { readCommand } from './shell/invocations.ts';

const FORCE = /^(--force|-[quv]*f[quv]*)$/;

function withoutForce({ value }: Word): string {
  const others = value === '--force' ? '-' : value.replace('f', '');
  return others === '-' ? '--force-with-lease' : `${others} --force-with-lease`;
}

/** The command with each `git push --force` turned into `--force-with-lease`, and every other character as it was. */
export function withLease(command: string, place: Place): string {
  const flags = readCommand(command, place)
    .invocations.filter((invocation) => readGit(invocation).subcommand === 'push')
    .flatMap(({ words }) => words.slice(words.findIndex(({ value }) => value === 'push')))
    // Positions inside escaped backticks count from their own start.
    .filter(({ value, text, pos, end }) => FORCE.test(value) && command.slice(pos, end) === text);
  return [...new Set(flags)]
    .sort((a, b) => b.pos - a.pos)
    .reduce((text, flag) => text.slice(0, flag.pos) + withoutForce(flag) + text.slice(flag.end), command);
}
