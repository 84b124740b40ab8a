import { parseArgs } from 'node:util';

export interface Options {
  /** Whether one of these short or long names is given, and not taken back by `--no-…`. A long one may be abbreviated. */
  has(...names: string[]): boolean;
  /** The last value of these options. */
  value(...names: string[]): string | undefined;
  values(...names: string[]): string[];
  operands: string[];
  /** The arguments from the first operand on: what a wrapper such as `sudo` runs. */
  rest: string[];
}

/**
 * Reads arguments as git and GNU tools do. `valued` lists, between spaces, the options that take a value.
 *
 * @example
 * readOptions(['-uf', 'origin']).has('f', 'force'); // true
 * readOptions(['-cfix'], 'c create').has('f'); // false
 */
export function readOptions(args: string[], valued: string = ''): Options {
  const names = valued.split(/\s+/).filter(Boolean);
  const abbreviations = args
    .filter((arg) => /^--[\w-]{3,}$/.test(arg) && names.some((name) => name.startsWith(arg.slice(2))))
    .map((arg) => arg.slice(2));
  const options = Object.fromEntries(
    [...names, ...abbreviations].map((name) => [
      name,
      { type: 'string' as const, ...(name.length === 1 && { short: name }) },
    ]),
  );
  // The parser makes an argument of each letter of a cluster, and so is slow on a huge one.
  const short = args.map((arg) => (/^-[^-]/.test(arg) && !names.includes(arg[1]!) ? arg.slice(0, 4096) : arg));
  const { tokens, positionals } = parseArgs({ args: short, options, strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === 'option');
  type Token = (typeof given)[number];

  function isOneOf(wanted: string[], { name, rawName }: Token): boolean {
    const mayBeShortened = rawName.startsWith('--') && name !== '' && !names.includes(name);
    return wanted.some((each) => each === name || (mayBeShortened && each.startsWith(name)));
  }
  const values: Options['values'] = (...wanted) =>
    given.flatMap((token) => (isOneOf(wanted, token) && token.value !== undefined ? [token.value] : []));
  return {
    has: (...wanted) =>
      given.findLastIndex((token) => isOneOf(wanted, token)) >
      given.findLastIndex(({ name }) => name.startsWith('no-') && wanted.includes(name.slice(3))),
    value: (...wanted) => values(...wanted).at(-1),
    values,
    operands: positionals,
    rest: args.slice(tokens.find(({ kind }) => kind === 'positional')?.index ?? args.length),
  };
}

const noOptions = readOptions([]);

/** The options that come before a wrapped command or a subcommand, which has options of its own. */
export function splitOptions(args: string[], valued: string = ''): { own: Options; rest: string[] } {
  if (!args[0]?.startsWith('-')) return { own: noOptions, rest: args };
  const { rest } = readOptions(args, valued);
  return { own: readOptions(args.slice(0, args.length - rest.length), valued), rest };
}
