import { locate, matchesWildcard, readOptions, type ShellCommand } from '@agent-bundle/runtime/shell';
import type { Finding } from '../finding.ts';
import { gitCalls, isCopiedFirst, type Step } from '../line.ts';
import { contains } from '../place.ts';
import { reach } from '../targets.ts';
import { rootOf, workIn } from '../work.ts';
import { readTar } from './archive.ts';
import { overwritten } from './overwrite.ts';

/** An archive whose files replace those of the same name in `folder`. */
interface Unpacking {
  format: 'tar' | 'zip';
  /** Absent if it comes through a pipe. */
  archive?: string;
  folder: string;
  /** Where an entry lands, from `folder`. Undefined if it is left in the archive. */
  placeOf(entry: string): string | undefined;
}

function isNamed(entry: string, patterns: string[]): boolean {
  return patterns.some((pattern) => ['', '/*'].some((end) => matchesWildcard(pattern.replace(/\/$/, '') + end, entry)));
}

function tar({ args, cwd }: ShellCommand): Unpacking | undefined {
  const { has, value, values, operands } = readTar(args);
  if (!has('x', 'extract', 'get') || has('k', 'O', 'keep-old-files', 'skip-old-files', 'to-stdout', 'backup'))
    return undefined;
  const file = value('f', 'file') ?? '-';
  const excluded = values('exclude').flatMap((pattern) => [pattern, `*/${pattern}`]);
  return {
    format: 'tar',
    archive: file === '-' ? undefined : locate(cwd, file),
    folder: values('C', 'directory').reduce(locate, cwd),
    placeOf(entry) {
      if (isNamed(entry, excluded) || (operands.length > 0 && !isNamed(entry, operands))) return undefined;
      return entry
        .split('/')
        .slice(Number(value('strip-components') ?? 0))
        .join('/');
    },
  };
}

/** Without `-o`, it asks before it replaces a file. */
function unzip({ args, cwd }: ShellCommand): Unpacking | undefined {
  const { has, value, operands } = readOptions(args, 'd x P');
  const [file, ...members] = operands;
  if (!file || !has('o') || has('l', 't', 'p', 'c', 'v')) return undefined;
  return {
    format: 'zip',
    archive: locate(cwd, file),
    folder: locate(cwd, value('d') ?? '.'),
    placeOf: (entry) => (members.length === 0 || isNamed(entry, members) ? entry : undefined),
  };
}

function feeds({ stdout }: ShellCommand, command: ShellCommand): boolean {
  return typeof stdout === 'object' && (stdout === command || feeds(stdout, command));
}

/** The names in an archive that is on disk, or that the line makes with `git archive`. */
async function entriesOf({ archive, format }: Unpacking, { command, earlier, place }: Step): Promise<string[]> {
  for (const call of gitCalls(earlier, /^archive$/)) {
    const { value, operands } = readOptions(call.args.slice(1), 'o output format prefix');
    const output = value('o', 'output');
    const isSource = archive ? archive === (output ? locate(call.cwd, output) : call.stdout) : feeds(call, command);
    if (!isSource) continue;
    const list = (revision: string): Promise<string | undefined> =>
      place.git(call, 'ls-tree', '-r', '-z', '--name-only', '--end-of-options', revision, ...operands.slice(1));
    // A revision that is known only at run time most likely has the files of this one.
    const listing = (await list(operands[0] ?? 'HEAD')) ?? (await list('HEAD')) ?? '';
    return listing.split('\0').map((name) => (value('prefix') ?? '') + name);
  }
  return archive ? place.entriesOf(archive, format) : [];
}

/** Stops `tar` and `unzip` from replacing changes or secrets. An untracked file most likely came from the same archive. */
export async function unpacking(step: Step): Promise<Finding[]> {
  const { command, place } = step;
  const { program, isRemote } = command;
  const found = /^(g|bsd)?tar$/.test(program) ? tar(command) : program === 'unzip' ? unzip(command) : undefined;
  if (!found || isRemote || place.kindOf(found.folder) !== 'folder') return [];
  const folder = reach(found.folder, place, true);
  if (!(await rootOf({ cwd: folder }, place))) return [];
  const work = (await workIn({ cwd: folder }, [], step)).filter(
    ({ kind, path }) => kind !== 'untracked' && contains(folder, path) && !isCopiedFirst(path, step),
  );
  if (work.length === 0) return [];
  const paths = new Set((await entriesOf(found, step)).map((entry) => locate(folder, found.placeOf(entry) ?? '.')));
  return overwritten(
    work.filter(({ path }) => paths.has(path) && place.kindOf(path) === 'file'),
    step,
  );
}
