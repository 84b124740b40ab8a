import { parseArgs } from 'node:util';

export interface Options {
  /** Whether any of these short or long names is given. A long one may be abbreviated, as git and GNU tools allow. */
  has(...names: string[]): boolean;
  value(...names: string[]): string | undefined;
  /** Every value of these options, which must be spelled out. */
  values(...names: string[]): string[];
  operands: string[];
  /** The arguments from the first operand on: what a wrapper such as `sudo` runs. */
  rest: string[];
}

/** Reads a program's arguments. `valued` lists, between spaces, the options that take a value. */
export function readOptions(args: string[], valued = ''): Options {
  const names = valued.split(' ').filter(Boolean);
  const options = Object.fromEntries(
    names.map((name) => [name, { type: 'string' as const, ...(name.length === 1 && { short: name }) }]),
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === 'option');
  const find = (names: string[]): (typeof given)[number] | undefined =>
    given.find(({ name, rawName }) =>
      names.some((each) => (rawName.startsWith('--') ? each.startsWith(name) : each === name)),
    );
  return {
    has: (...names) => find(names) !== undefined,
    value: (...names) => find(names)?.value,
    values: (...names) =>
      given.flatMap(({ name, value }) => (names.includes(name) && value !== undefined ? [value] : [])),
    operands: positionals,
    rest: args.slice(tokens.find(({ kind }) => kind === 'positional')?.index ?? args.length),
  };
}

/** The options that come before a wrapped command or a subcommand, which has options of its own. */
export function splitOptions(args: string[], valued: string): { own: Options; rest: string[] } {
  const { rest } = readOptions(args, valued);
  return { own: readOptions(args.slice(0, args.length - rest.length), valued), rest };
}
