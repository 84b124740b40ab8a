import { relative } from 'node:path';
import type { Finding } from '../finding.ts';
import { namedBy, type Place } from '../place.ts';
import { type Invocation, locate } from '../shell/invocations.ts';
import { type Options, readOptions } from '../shell/options.ts';
import { isSecret, splitZip } from './secret.ts';

/** Files and folders that go into an archive, named from `base`. */
interface Packing {
  base: string;
  paths: string[];
  exclude: string[];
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
    return { base, paths: operands, exclude: values('exclude') };
  });
}

function zip({ args, cwd }: Invocation): Packing[] {
  const { included, excluded } = splitZip(args);
  const { has, operands } = readOptions(included);
  if (!has('r', 'recurse-paths')) return [];
  return [{ base: cwd, paths: operands.slice(1), exclude: excluded }];
}

/** Stops `tar` and `zip` from packing a folder that holds a secret, which could then be read under another name. */
export function archive(invocation: Invocation, place: Place): Finding[] {
  const packings = invocation.program === 'tar' ? tar(invocation) : invocation.program === 'zip' ? zip(invocation) : [];
  return packings.flatMap(({ base, paths, exclude }) =>
    paths
      .flatMap((path) => [locate(base, path), ...place.glob(path, base)])
      .flatMap((folder) => place.filesBelow(folder, true))
      .filter((path) => isSecret(path) && !namedBy(exclude, relative(base, path)))
      .map((path): Finding => ({
        decision: 'deny',
        rule: 'secret',
        reason: `This archive would hold ${path}, which looks like a file of secrets. Exclude that file, or pack a narrower folder.`,
      })),
  );
}
