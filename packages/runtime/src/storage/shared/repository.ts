import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const caseBlindHosts = new Set(['github.com', 'gitlab.com', 'bitbucket.org']);
/** A folder or a loopback address may be another repository on each machine. */
const isLocal = /^(\/|(localhost|127\.[\d.]+|\[::1\])\/)/;

/** What all clones of a repository call it. Undefined for one that has no remote. */
export function repositoryName(commonDir: string): string | undefined {
  const remote = untilChanged(join(commonDir, 'config'), () => remoteOf(commonDir));
  if (!remote || !isLocal.test(remote)) return remote;
  // Whatever moves HEAD first puts a lock file in this folder.
  const firstCommit = untilChanged(commonDir, () => firstCommitOf(commonDir));
  return firstCommit ? `${remote} ${firstCommit}` : undefined;
}

const answers = new Map<string, { changedAt: number | undefined; answer: string | undefined }>();

/** Every hook needs the name, so git is asked again only when the file or folder behind its answer has changed. */
function untilChanged(path: string, ask: () => string | undefined): string | undefined {
  const changedAt = statSync(path, { throwIfNoEntry: false })?.ctimeMs;
  let known = answers.get(path);
  if (!known || known.changedAt !== changedAt) answers.set(path, (known = { changedAt, answer: ask() }));
  return known.answer;
}

function remoteOf(commonDir: string): string | undefined {
  const remotes = git(commonDir, 'config', '--local', '--includes', '--get-regexp', '^remote\\..*\\.url$');
  const [, remote] = /^remote\.origin\.url (.+)$/m.exec(remotes) ?? /^\S+ (.+)$/m.exec(remotes) ?? [];
  return remote && normaliseRemote(remote, dirname(commonDir));
}

function firstCommitOf(commonDir: string): string {
  if (git(commonDir, 'rev-parse', '--is-shallow-repository') === 'true') {
    throw new Error('A shallow clone of a local remote lacks the first commit that names its store. Set storeId.');
  }
  return git(commonDir, 'rev-list', '--max-parents=0', '--first-parent', '--ignore-missing', 'HEAD');
}

/**
 * What every way of writing a remote has in common, which leaves out its scheme and credentials.
 *
 * @example
 * normaliseRemote('git@github.com:Acme/app.git', root); // github.com/acme/app
 */
export function normaliseRemote(remote: string, root: string): string {
  const trim = (path: string): string => path.replace(/\/?(\.git)?\/*$/, '');
  if (!/^[^/]+:/.test(remote) || remote.startsWith('file://'))
    return trim(resolve(root, remote.replace(/^file:\/\//, '')));
  const text = remote.includes('://')
    ? remote.replace(/^\w+::/, '')
    : remote.replace(/:\/?/, '/').replace(/^/, 'ssh://');
  if (!URL.canParse(text)) throw new Error("The repository's remote is no URL. Set storeId to name its store.");
  const { protocol, hostname, port, pathname } = new URL(text);
  const host = hostname.toLowerCase();
  // One server's ssh port differs from its web port, and a local proxy's port differs between machines.
  const server = port && protocol.startsWith('http') && !isLocal.test(`${host}/`) ? `${host}:${port}` : host;
  return server + trim(caseBlindHosts.has(host) ? pathname.toLowerCase() : pathname);
}

function git(commonDir: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync('git', [`--git-dir=${commonDir}`, ...args], { encoding: 'utf8' });
  // Git exits with 1 when it finds nothing. Any other failure must not pass for that, which would pick another store.
  if (status !== 0 && status !== 1) throw new Error(`Git could not name the repository: ${error?.message ?? stderr}`);
  return stdout.trim();
}
