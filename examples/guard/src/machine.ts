// The disk and git, as the rules ask them.
import { execFile } from 'node:child_process';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { git, GitError } from '@agent-bundle/runtime/git';
import { findProgram, isRemote } from '@agent-bundle/runtime/paths';
import { globSync } from 'tinyglobby';
import { NoAnswer, type Place } from './domain/place.ts';

/** For all that one call asks of git. It is well under a route's deadline, so that the reason can say what happened. */
const GIT_MS = 4000;

function onDisk<Value>(path: string, look: () => Value): Value | undefined {
  if (isRemote(path, process.cwd())) return undefined;
  try {
    return look();
  } catch {
    return undefined;
  }
}

const kindOf: Place['kindOf'] = (path) => {
  const stats = onDisk(path, () => statSync(path, { throwIfNoEntry: false }));
  return stats && (stats.isDirectory() ? 'folder' : !stats.isFile() ? 'other' : stats.size > 0 ? 'file' : 'empty');
};

const realPath: Place['realPath'] = (path) => kindOf(path) && onDisk(path, () => realpathSync.native(path));

function toLines(text = ''): string[] {
  return text.split(/\r?\n/).filter(Boolean);
}

/** Asks each question once. */
function openGit(ms: number): Place['git'] {
  const answers = new Map<string, Promise<string | undefined>>();
  let signal: AbortSignal | undefined;
  return ({ cwd, env: { GIT_DIR, GIT_WORK_TREE } = {} }, ...args) => {
    if (kindOf(cwd) !== 'folder') return Promise.resolve(undefined);
    // Any other variable of the line could make git run a program.
    const env = { ...(GIT_DIR && { GIT_DIR }), ...(GIT_WORK_TREE && { GIT_WORK_TREE }) };
    const key = JSON.stringify([cwd, env, args]);
    signal ??= AbortSignal.timeout(ms);
    const answer =
      answers.get(key) ??
      git(args, { cwd, env, signal }).catch((error: Error) => {
        if (error instanceof GitError && error.status !== null) return undefined;
        throw new NoAnswer(signal!.aborted ? 'git did not answer in time' : error.message.replace(/\.$/, ''));
      });
    answers.set(key, answer);
    return answer;
  };
}

function listArchive(archive: string, format: 'tar' | 'zip', timeout: number): Promise<string[]> {
  const program = findProgram(format === 'tar' ? 'tar' : 'unzip');
  if (!program || kindOf(archive) !== 'file') return Promise.resolve([]);
  // To tar, a name that starts with `C:` is on another machine.
  const args = [format === 'tar' ? '-tf' : '-Z1', `./${basename(archive)}`];
  return new Promise((done, fail) => {
    execFile(
      program,
      args,
      { cwd: dirname(archive), timeout, maxBuffer: Infinity, windowsHide: true },
      (error, listing) =>
        error?.killed ? fail(new NoAnswer(`${archive} is too large to list in time`)) : done(toLines(listing)),
    );
  });
}

export function openPlace(
  folders: Pick<Place, 'cwd' | 'project' | 'home' | 'temporary' | 'hasPowerShell'>,
  gitMs: number = GIT_MS,
): Place {
  const real = (path: string): string => realPath(path) ?? resolve(path);
  const ask = openGit(gitMs);
  return {
    ...folders,
    cwd: real(folders.cwd),
    home: real(folders.home),
    temporary: folders.temporary.map(real),
    realPath,
    kindOf,
    git: ask,
    linesOf: (path) => toLines(onDisk(path, () => readFileSync(path, 'utf8'))),
    entriesOf: (archive, format) => listArchive(archive, format, gitMs),

    glob(cwd, ...patterns) {
      if (kindOf(cwd) !== 'folder') return [];
      const options = { cwd, dot: true, onlyFiles: false, expandDirectories: false, followSymbolicLinks: false };
      return globSync(patterns, options).map((path) => resolve(cwd, path));
    },

    async filesAt(revision, cwd) {
      const listing = (await ask({ cwd }, 'ls-tree', '-r', '-z', '--end-of-options', revision)) ?? '';
      return Array.from(listing.matchAll(/\d+ blob (\w+)\t([^\0]+)/g), ([, id, path]) => ({
        path: join(cwd, path!),
        lines: async () => toLines(await ask({ cwd }, 'cat-file', 'blob', id!)),
      }));
    },

    async filesBelow(cwd, ignored) {
      if (kindOf(cwd) !== 'folder') return [];
      // Without git's answer, ignored files count too.
      const listing = ignored
        ? undefined
        : await ask({ cwd }, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').catch(() => undefined);
      const ignore = ['**/.git/**', '**/node_modules/**'];
      const paths =
        listing?.split('\0').filter(Boolean) ?? globSync('**', { cwd, dot: true, ignore, followSymbolicLinks: false });
      return paths.map((path) => join(cwd, path));
    },
  };
}
