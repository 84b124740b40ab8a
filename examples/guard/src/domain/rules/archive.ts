import { normalize, relative } from 'node:path';
import { withSlashes } from '@agent-bundle/runtime/paths';
import type { Finding } from '../finding.ts';
import { matchesWhole } from '../pattern.ts';
import type { Place } from '../place.ts';
import { type Invocation, locate } from '../shell/invocations.ts';
import { type Options, readOptions } from '../shell/options.ts';
import { isSecret, splitZip } from './secret.ts';

/** Files and folders that go into an archive, named from `base`. */
interface Packing {
  base: string;
  paths: string[];
  /** `name` is a file's path as the command's operand leads to it. */
  takes(name: string): boolean;
}

function tar({ args: [first = '', ...rest], cwd }: Invocation): Packing[] {
  const args = [first.startsWith('-') ? first : `-${first}`, ...rest];
  const read = (part: string[]): Options => readOptions(part, 'f C file directory exclude');
  const { has, values } = read(args);
  if (!has('c', 'r', 'u', 'create', 'append', 'update')) return [];
  // Each `-C` moves the operands that follow it.
  const starts = [0, ...args.flatMap((arg, index) => (index > 0 && /^(-C|--directory)/.test(arg) ? [index] : []))];
  let base = cwd;
  return starts.map((start, index) => {
    const { value, operands } = read(args.slice(start, starts[index + 1]));
    base = locate(base, value('C', 'directory') ?? '.');
    const takes = (name: string): boolean =>
      !partsOf(name).some((part) => values('exclude').some((pattern) => matchesWhole(pattern, part)));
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

function zip({ args, cwd }: Invocation): Packing[] {
  const { own, only, excluded } = splitZip(args);
  const { has, operands } = readOptions(own);
  if (!has('r', 'recurse-paths')) return [];
  const takes = (name: string): boolean => {
    const matches = (pattern: string): boolean => matchesWhole(pattern.replace(/^\.\//, ''), normalize(name));
    return (only.length === 0 || only.some(matches)) && !excluded.some(matches);
  };
  return [{ base: cwd, paths: operands.slice(1), takes }];
}

/** Stops `tar` and `zip` from packing a folder that holds a secret, which could then be read under another name. */
export function archive(invocation: Invocation, place: Place): Finding[] {
  const packings = invocation.program === 'tar' ? tar(invocation) : invocation.program === 'zip' ? zip(invocation) : [];
  return packings.flatMap(({ base, paths, takes }) =>
    paths
      .flatMap((path) => [path, ...place.glob(path, base).map((match) => relative(base, match))])
      .flatMap((operand) => {
        const folder = locate(base, operand);
        const nameOf = (path: string): string => `${operand.replace(/\/$/, '')}/${relative(folder, path)}`;
        return place.filesBelow(folder, true).filter((path) => isSecret(path) && takes(nameOf(path)));
      })
      .map((path): Finding => ({
        decision: 'deny',
        rule: 'secret',
        reason: `This archive would hold ${path}, which looks like a file of secrets. Exclude that file, or pack a narrower folder.`,
      })),
  );
}
