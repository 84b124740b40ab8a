import { relative } from 'node:path';
import type { Tool } from '@agent-bundle/runtime';
import { withSlashes } from '@agent-bundle/runtime/paths';
import { isKnown, locate, readOptions, type ShellCommand, UNKNOWN } from '@agent-bundle/runtime/shell';
import { isSecret } from './kinds.ts';
import { toRegExp } from './pattern.ts';
import { contains, namedBy, type Place, type TextFile } from './place.ts';
import { GREPS } from './rules/secret-use.ts';
import { secretsFound } from './rules/secret.ts';
import { pathsOf } from './targets.ts';

/** A search that prints lines of the files that it reads. */
export interface Search {
  /** Those of the files that look like secrets. */
  secrets: TextFile[];
  prints(line: string): boolean;
}

/** Which files of a folder a search reads. */
interface Reach {
  /** Patterns of file and folder names. With none to include, every file is. */
  include: string[];
  exclude: string[];
  /** It reads files whose names start with a dot. */
  hidden: boolean;
  /** It reads files that git ignores. */
  ignored: boolean;
}

const VALUED = `e f A B C m g regexp file glob iglob include exclude exclude-dir
  after-context before-context context max-count`.replace(/\s+/g, ' ');

/** Globs as ripgrep takes them, where `!` excludes. */
function splitGlobs(globs: string[]): Pick<Reach, 'include' | 'exclude'> {
  return {
    include: globs.filter((glob) => !glob.startsWith('!')),
    exclude: globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
  };
}

function reaches({ include, exclude, hidden }: Reach, path: string): boolean {
  if (namedBy(exclude, path)) return false;
  return include.length > 0 ? namedBy(include, path) : hidden || !/(^|\/)\./.test(withSlashes(path));
}

function onDisk(paths: string[], place: Place): TextFile[] {
  return paths.map((path) => ({ path, lines: () => place.linesOf(path) }));
}

async function secretsBelow(folders: string[], reach: Reach, place: Place): Promise<TextFile[]> {
  const paths = folders.map(async (folder) =>
    (await place.filesBelow(folder, reach.ignored)).filter(
      (path) => isSecret(path) && reaches(reach, relative(folder, path)),
    ),
  );
  return onDisk((await Promise.all(paths)).flat(), place);
}

/** The operands of `git grep` are revisions, then pathspecs. Without a revision it reads the working tree. */
async function secretsInGit(operands: string[], cwd: string, ignored: boolean, place: Place): Promise<TextFile[]> {
  const committed = await Promise.all(operands.map((operand) => place.filesAt(operand, cwd)));
  const pathspecs = operands.filter((_, index) => committed[index]!.length === 0);
  const exclude = pathspecs.flatMap((spec) => /^:(?:[!^]|\(exclude\))(.+)/.exec(spec)?.[1] ?? []);
  const include = pathspecs.filter((spec) => !spec.startsWith(':') && isKnown(spec));
  const isNamed = (path: string): boolean =>
    include.length === 0 ||
    namedBy(include, relative(cwd, path)) ||
    include.some((spec) => contains(locate(cwd, spec), path));

  const folders = [cwd, ...include.map((spec) => locate(cwd, spec)).filter((folder) => !contains(cwd, folder))];
  const files =
    pathspecs.length < operands.length
      ? committed.flat()
      : onDisk((await Promise.all(folders.map((folder) => place.filesBelow(folder, ignored)))).flat(), place);
  return files.filter(({ path }) => isSecret(path) && isNamed(path) && !namedBy(exclude, relative(cwd, path)));
}

/** Reads `grep -r`, `git grep` and `rg`, and any grep of the files that a `find` hands it. */
export async function searchOfCommand(command: ShellCommand, place: Place): Promise<Search | undefined> {
  const { program, cwd, files } = command;
  const [isGit, isRipgrep] = [program === 'git' && command.args[0] === 'grep', program === 'rg'];
  if (!isGit && !GREPS.test(program)) return undefined;
  const args = command.args.slice(isGit ? 1 : 0);
  const { has, values, operands } = readOptions(args, isRipgrep ? `${VALUED} t T r type type-not replace` : VALUED);
  const isPlain = !isGit && !isRipgrep;
  const recurses = !isPlain || has('r', 'R', 'recursive', 'dereference-recursive');
  if (!recurses && !files.some(({ picks }) => picks)) return undefined;

  const given = [...values('e', 'regexp'), ...values('f', 'file').map(() => UNKNOWN)];
  if (!given.includes(UNKNOWN) && has('l', 'c', 'q', 'files-with-matches', 'count', 'quiet')) return undefined;
  const [patterns, paths] = given.length > 0 ? [given, operands] : [operands.slice(0, 1), operands.slice(1)];
  if (isRipgrep && command.stdin !== undefined && paths.length === 0) return undefined;
  const isExtended = isRipgrep || program === 'egrep' || has('E', 'P', 'extended-regexp', 'perl-regexp');
  const syntax = program === 'fgrep' || has('F', 'fixed-strings') ? 'fixed' : isExtended ? 'extended' : 'basic';
  const expressions = patterns.map((each) => toRegExp(each, syntax, has('i', 'S', 'ignore-case', 'smart-case')));
  const prints: Search['prints'] = (line) =>
    expressions.some((expression) => expression.test(line)) !== has('v', 'invert-match');
  if (isGit) return { prints, secrets: await secretsInGit(paths, cwd, has('no-index', 'no-exclude-standard'), place) };

  const globs = splitGlobs(values('g', 'glob', 'iglob'));
  const reach: Reach = {
    include: [...globs.include, ...values('include')],
    exclude: [...globs.exclude, ...values('exclude', 'exclude-dir')],
    hidden: !isRipgrep || has('.', 'u', 'hidden', 'unrestricted'),
    // To ripgrep a glob outranks the ignore files.
    ignored: isPlain || globs.include.length > 0 || has('u', 'unrestricted', 'no-ignore', 'no-ignore-vcs'),
  };
  const folders = (paths.length > 0 ? paths : ['.']).flatMap((path) => pathsOf({ path: locate(cwd, path) }));
  // Ripgrep reads a file that it is handed, whatever its globs say.
  const handed = (await secretsFound(command, place)).filter(
    (path) => isRipgrep || reaches(reach, relative(cwd, path)),
  );
  return {
    prints,
    secrets: [...onDisk(handed, place), ...(recurses ? await secretsBelow(folders, reach, place) : [])],
  };
}

/** Reads a host's own search tool. The folders of one call share their search. */
export async function searchOfTool({ files }: Tool, place: Place): Promise<Search | undefined> {
  const search = files.find((file) => file.search)?.search;
  if (!search?.showsLines) return undefined;
  const { pattern, ignoresCase, globs: include, excluded: exclude, includesIgnored } = search;
  const expression = toRegExp(pattern, 'extended', ignoresCase);
  const reach = { include, exclude, hidden: true, ignored: include.length > 0 || includesIgnored };
  const folders = files.map(({ path }) => path);
  return { secrets: await secretsBelow(folders, reach, place), prints: (line) => expression.test(line) };
}
