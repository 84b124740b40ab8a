import { parseArgs } from 'node:util';
import type { CliField, CliUsage } from '../../manifest/cli.ts';

/** A mistake in a command line. */
export class UsageError extends Error {}

type Switch = 'help' | 'json' | 'watch';
type Input = Record<string, unknown>;

export interface CommandLine {
  /** The framework's own flags that were given. */
  switches: Set<Switch>;
  /** Throws a `UsageError`. It is apart, so that `--help` and `--json` count on a line with a mistake too. */
  readInput(): Input;
}

const decimal = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

export function readCommandLine(route: CliUsage, args: string[]): CommandLine {
  const valued = route.flags.filter(({ type }) => type !== 'boolean');
  const options = Object.fromEntries(valued.map(({ name }) => [name, { type: 'string' as const }]));
  // A negative number is no flag.
  const masked = args.map((word) => (decimal.test(word) ? '0' : word));
  const { tokens } = parseArgs({ args: masked, options, strict: false, tokens: true });
  const switches = new Set<Switch>();
  const flags: [flag: string, word: string | undefined][] = [];
  const words: string[] = [];
  for (const token of tokens) {
    if (token.kind === 'positional') words.push(args[token.index]!);
    if (token.kind !== 'option') continue;
    const whole = args[token.index]!;
    if (whole === '--help' || whole === '-h') switches.add('help');
    else if (whole === '--json') switches.add('json');
    else if (whole === '--watch' && route.watch) switches.add('watch');
    else if (token.inlineValue === false) flags.push([whole, args[token.index + 1]]);
    else flags.push([token.inlineValue ? token.rawName : whole, token.value]);
  }

  function readInput(): Input {
    const input = { ...readFlags(route.flags, flags), ...readPositionals(route.positionals, words) };
    const missing = [...route.positionals, ...route.flags].filter(
      ({ key, isRequired }) => isRequired && !Object.hasOwn(input, key),
    );
    const needed = missing.filter((field) => !isOff(field)).map((field) => labelOf(route, field));
    if (needed.length > 0) throw new UsageError(`It needs ${needed.join(' and ')}.`);
    return { ...input, ...Object.fromEntries(missing.map(({ key }) => [key, false])) };
  }
  return { switches, readInput };
}

/** Whether leaving the field out says `false`. */
export function isOff({ type, isList }: CliField): boolean {
  return type === 'boolean' && !isList;
}

export function labelOf({ positionals }: CliUsage, field: CliField): string {
  return positionals.includes(field) ? `<${field.name}>` : `--${field.name}`;
}

function readFlags(fields: CliField[], given: [string, string | undefined][]): Input {
  const values = new Map<CliField, unknown[]>();
  for (const [flag, word] of given) {
    const named = fields.find(({ name }) => flag === `--${name}`);
    const field = named ?? fields.find(({ name, type }) => type === 'boolean' && flag === `--no-${name}`);
    if (!field) throw new UsageError(`It has no flag ${flag}. To give a word that starts with "-", put -- before it.`);
    if (!named && word !== undefined) throw new UsageError(`${flag} takes no value.`);
    if (word === undefined && field.type !== 'boolean') throw new UsageError(`${flag} needs a value.`);
    const earlier = values.get(field) ?? [];
    if (earlier.length > 0 && !field.isList && !isOff(field)) throw new UsageError(`${flag} is given twice.`);
    values.set(field, [...earlier, word === undefined ? Boolean(named) : readWord(field, flag, word)]);
  }
  return Object.fromEntries([...values].map(([{ key, isList }, all]) => [key, isList ? all : all.at(-1)]));
}

function readPositionals(fields: CliField[], given: string[]): Input {
  const [input, rest] = [{} as Input, [...given]];
  for (const field of fields) {
    const values = rest.splice(0, field.isList ? Infinity : 1).map((word) => readWord(field, `<${field.name}>`, word));
    if (values.length > 0) input[field.key] = field.isList ? values : values[0];
  }
  if (rest.length === 0) return input;
  throw new UsageError(`${JSON.stringify(rest[0])} is one word too many. Put quotes around a text with spaces.`);
}

function readWord({ type, choices }: CliField, label: string, word: string): unknown {
  function refuse(expected: string): never {
    throw new UsageError(`${label} must be ${expected}, and not ${JSON.stringify(word)}.`);
  }
  if (choices) return choices.find((choice) => String(choice) === word) ?? refuse(`one of ${choices.join(', ')}`);
  if (type === 'string') return word;
  if (type === 'number') return decimal.test(word) && Number.isFinite(Number(word)) ? Number(word) : refuse('a number');
  if (type === 'boolean') return ['true', 'false'].includes(word) ? word === 'true' : refuse('true or false');
  try {
    return JSON.parse(word);
  } catch {
    return type === 'any' ? word : refuse('JSON');
  }
}
