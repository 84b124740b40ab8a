import { matchesWildcard, readOptions, type ShellCommand } from '@agent-bundle/runtime/shell';

/*
 * A pattern is a program, then its subcommands in order, such as `docker|podman volume rm|prune`.
 *
 *   a|b    either word        delete-*  a wildcard        ...  any subcommands
 *   -v     an option, anywhere                            !x   no argument is x
 */

function fits(alternatives: string, word: string): boolean {
  return alternatives
    .split('|')
    .some((each) =>
      each.includes('*') ? matchesWildcard(each, word, true) : each.toLowerCase() === word.toLowerCase(),
    );
}

function isAnywhere(alternatives: string, args: string[]): boolean {
  const letters = alternatives.split('|').flatMap((each) => /^-(\w)$/.exec(each)?.[1] ?? []);
  const long = alternatives
    .split('|')
    .filter((each) => !/^-\w$/.test(each))
    .join('|');
  const isGiven = (arg: string): boolean => arg !== '' && fits(long, arg.replace(/=(?!false$|none$).*/s, ''));
  return (
    args.some(isGiven) ||
    (letters.length > 0 && readOptions(args.filter((arg) => !arg.startsWith('--'))).has(...letters))
  );
}

/** Only options, and words that may be their values, can stand between subcommands. */
function hasInOrder(wanted: string[], args: string[]): boolean {
  let positions = new Set([0]);
  for (const [index, arg] of args.entries()) {
    if (positions.has(wanted.length) || positions.size === 0 || arg === '--') break;
    const mayBeValue = /^-[^=]*$/.test(args[index - 1] ?? '');
    // `--name delete` names something, but the word after a short option or a switch is more likely a subcommand.
    const mayBeText = /^--(?!force|yes|quiet|verbose|debug|delete|no-)[^=]+$/.test(args[index - 1] ?? '');
    const next = new Set(arg.startsWith('-') || mayBeValue ? positions : []);
    for (const at of positions) {
      if (wanted[at] !== '...') {
        if (fits(wanted[at]!, arg)) next.add(at + 1);
      } else next.add(!mayBeText && fits(wanted[at + 1] ?? '*', arg) ? Math.min(at + 2, wanted.length) : at);
    }
    positions = next;
  }
  return positions.has(wanted.length);
}

export function programsOf(pattern: string): string[] {
  return pattern.trim().split(/\s+/)[0]!.toLowerCase().split('|');
}

export function matchesPattern(pattern: string, { program, args }: Pick<ShellCommand, 'program' | 'args'>): boolean {
  const [programs = '', ...words] = pattern.trim().split(/\s+/);
  if (!fits(programs.replace(/(^|\|)[^|]*\//g, '$1'), program)) return false;
  const isLoose = (word: string): boolean => /^[-!]/.test(word);
  return (
    hasInOrder(
      words.filter((word) => !isLoose(word)),
      args,
    ) && words.filter(isLoose).every((word) => isAnywhere(word.replace(/^!/, ''), args) !== word.startsWith('!'))
  );
}
