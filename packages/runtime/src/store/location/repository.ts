import { spawnSync } from 'node:child_process';
import { dirname, isAbsolute, join } from 'node:path';
import { cachedByVersion } from '../../platform/file-version.ts';
import { resolvePath, withSlashes } from '../../platform/paths/index.ts';
import { programPath } from '../../platform/programs.ts';

const caseBlindHosts = new Set(['github.com', 'gitlab.com', 'bitbucket.org']);
/** A folder or a loopback address may be another repository on each machine. */
const isLocal = /^(\/|[A-Z]:\/|(localhost|127\.[\d.]+|\[::1\])\/)/;

/**
 * The names that clones of a repository may give it, best first. There are none without a remote, or with a local remote
 * and no commit. The name that it `had` comes first while it is valid, so a checkout or a new remote does not change it.
 */
export function repositoryNames(commonDir: string, had?: string): string[] {
  const { remotes, firstCommits } = factsOf(commonDir);
  const kept = remotes().find(({ place }) => place && (had === place || had?.startsWith(`${place} `)));
  const remote = kept ?? remotes()[0];
  if (!remote) return [];
  if (!remote.place) throw new Error("The repository's remote is no URL. Set storeId to name its store.");
  if (!isLocal.test(remote.place)) return [remote.place];
  const names = firstCommits(remote.name).map((commit) => `${remote.place} ${commit}`);
  return had && names.includes(had) ? [had] : names;
}

interface Remote {
  name: string;
  place: string | undefined;
}

interface Facts {
  remotes(): Remote[];
  firstCommits(remote: string): string[];
}

const known = new Map<string, Facts>();

/** Every hook needs the name, so git is asked again only when the file or folder behind its answer has changed. */
function factsOf(commonDir: string): Facts {
  if (!known.has(commonDir)) {
    // Whatever moves HEAD or changes the configuration first puts a lock file in this folder.
    const byRemote = cachedByVersion(commonDir, () => new Map<string, string[]>());
    known.set(commonDir, {
      remotes: cachedByVersion(join(commonDir, 'config'), () => remotesOf(commonDir)),
      firstCommits(remote) {
        const commits = byRemote();
        if (!commits.has(remote)) commits.set(remote, firstCommitsOf(commonDir, remote));
        return commits.get(remote)!;
      },
    });
  }
  return known.get(commonDir)!;
}

/** `origin` comes first. */
function remotesOf(commonDir: string): Remote[] {
  const urls = git(commonDir, 'config', '--local', '--includes', '--get-regexp', '^remote\\..*\\.url$');
  return Array.from(urls.matchAll(/^remote\.(\S+)\.url (.+)$/gm), ([, name, url]) => ({
    name: name!,
    place: normaliseRemote(url!, dirname(commonDir)),
  })).sort((a, b) => Number(b.name === 'origin') - Number(a.name === 'origin'));
}

/** The first commit of the remote's main branch comes first, as clones agree on it. Then the checkout's, then others. */
function firstCommitsOf(commonDir: string, remote: string): string[] {
  if (git(commonDir, 'rev-parse', '--is-shallow-repository') === 'true') {
    throw new Error('A shallow clone of a local remote lacks the first commit that names its store. Set storeId.');
  }
  const roots = (...tips: string[]): string[] =>
    git(commonDir, 'rev-list', '--max-parents=0', '--first-parent', '--ignore-missing', ...tips, '--').match(/\w+/g) ??
    [];
  const all = roots('HEAD', '--branches', '--remotes').toReversed();
  if (all.length < 2) return all;
  const tips = [...['HEAD', 'main', 'master'].map((branch) => `refs/remotes/${remote}/${branch}`), 'HEAD'];
  return [...new Set([...tips.flatMap((tip) => roots(tip)), ...all])];
}

/**
 * What every way of writing a remote has in common, which leaves out its scheme and credentials. Undefined if it
 * is neither a folder nor a URL.
 *
 * @example
 * normaliseRemote('git@github.com:Acme/app.git', root); // github.com/acme/app
 */
export function normaliseRemote(remote: string, root: string): string | undefined {
  const trim = (path: string): string => path.replace(/\/?(\.git)?\/*$/, '');
  if (!/^[^/]+:/.test(remote) || isAbsolute(remote) || remote.startsWith('file://'))
    return trim(withSlashes(resolvePath(root, remote.replace(/^file:\/\//, ''))));
  const text = remote.includes('://')
    ? remote.replace(/^\w+::/, '')
    : remote.replace(/:\/?/, '/').replace(/^/, 'ssh://');
  if (!URL.canParse(text)) return undefined;
  const { protocol, hostname, port, pathname } = new URL(text);
  const host = hostname.toLowerCase();
  // One server's ssh port differs from its web port, and a local proxy's port differs between machines.
  const server = port && protocol.startsWith('http') && !isLocal.test(`${host}/`) ? `${host}:${port}` : host;
  return server + trim(caseBlindHosts.has(host) ? pathname.toLowerCase() : pathname);
}

function git(commonDir: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(programPath('git'), [`--git-dir=${commonDir}`, ...args], {
    encoding: 'utf8',
    windowsHide: true,
  });
  // Git exits with 1 when it finds nothing. Any other failure must not pass for that, which would pick another store.
  if (status !== 0 && status !== 1) throw new Error(`Git could not name the repository: ${error?.message ?? stderr}`);
  return stdout.trim();
}
