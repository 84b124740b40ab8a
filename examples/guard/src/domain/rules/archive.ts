import { normalize, relative } from 'node:path';
import { withSlashes } from '@agent-bundle/runtime/paths';
import {
  expandPath,
  locate,
  matchesWildcard,
  type Options,
  readOptions,
  type ShellCommand,
} from '@agent-bundle/runtime/shell';
import { deny, type Finding } from '../finding.ts';
import { isSecret } from '../kinds.ts';
import type { Step } from '../line.ts';

/** Files and folders that go into an archive, named from `base`. */
interface Packing {
  base: string;
  paths: string[];
  /** `name` is a file's path as the command's operand leads to it. */
  takes(name: string): boolean;
}

/** Its first options need no dash. */
export function readTar([first = '', ...rest]: string[]): Options {
  const args = [first.startsWith('-') ? first : `-${first}`, ...rest];
  return readOptions(args, 'f C file directory exclude strip-components');
}

function tar({ args, cwd }: ShellCommand): Packing[] {
  const { has, values } = readTar(args);
  if (!has('c', 'r', 'u', 'create', 'append', 'update')) return [];
  // Each `-C` moves the operands that follow it.
  const starts = [0, ...args.flatMap((arg, index) => (index > 0 && /^(-C|--directory)/.test(arg) ? [index] : []))];
  let base = cwd;
  return starts.map((start, index) => {
    const { value, operands } = readTar(args.slice(start, starts[index + 1]));
    base = locate(base, value('C', 'directory') ?? '.');
    const takes = (name: string): boolean =>
      !partsOf(name).some((part) => values('exclude').some((pattern) => matchesWildcard(pattern, part)));
    return { base, paths: operands, takes };
  });
}

/** To `tar`, a pattern may match any run of a path's names. */
function partsOf(path: string): string[] {
  const names = withSlashes(path).split('/');
  return names.flatMap((_, from) =>
    names.slice(from).map((_name, more) => names.slice(from, from + more + 1).join('/')),
  );
}

/** To `zip`, the words after `-x` are patterns to leave out, and those after `-i` the only ones to take. */
function splitZip(args: string[]): Record<'own' | 'only' | 'excluded', string[]> {
  const lists: ReturnType<typeof splitZip> = { own: [], only: [], excluded: [] };
  let list = lists.own;
  for (const arg of args) {
    if (/^(-x|--exclude)$/.test(arg)) list = lists.excluded;
    else if (/^(-i|--include)$/.test(arg)) list = lists.only;
    else (list = arg.startsWith('-') ? lists.own : list).push(arg);
  }
  return lists;
}

function zip({ args, cwd }: ShellCommand): Packing[] {
  const { own, only, excluded } = splitZip(args);
  const { has, operands } = readOptions(own);
  if (!has('r', 'recurse-paths')) return [];
  const takes = (name: string): boolean => {
    const matches = (pattern: string): boolean =>
      matchesWildcard(pattern.replace(/^\.\//, ''), withSlashes(normalize(name)));
    return (only.length === 0 || only.some(matches)) && !excluded.some(matches);
  };
  return [{ base: cwd, paths: operands.slice(1), takes }];
}

/** Stops `tar` and `zip` from packing a folder that holds a secret, which could then be read under another name. */
export async function archive({ command, place }: Step): Promise<Finding[]> {
  const packings = command.program === 'tar' ? tar(command) : command.program === 'zip' ? zip(command) : [];
  for (const { base, paths, takes } of command.isRemote ? [] : packings) {
    for (const operand of paths.flatMap((path) => [
      path,
      ...expandPath(locate(base, path)).map((match) => relative(base, match)),
    ])) {
      const folder = locate(base, operand);
      const nameOf = (path: string): string => `${operand.replace(/\/$/, '')}/${relative(folder, path)}`;
      const secret = (await place.filesBelow(folder, true)).find((path) => isSecret(path) && takes(nameOf(path)));
      if (secret)
        return deny(
          'secret',
          `This archive would hold ${secret}, which looks like a file of secrets. Exclude that file, or pack a narrower folder.`,
        );
    }
  }
  return [];
}
