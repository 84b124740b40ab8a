import type { Host } from '@agent-bundle/hosts';
import { withoutLogin } from '../compiler/package-json.ts';
import { askGit } from './git.ts';

/** The remote that others are taken to clone. */
export function mainRemote(root: string): string | undefined {
  const remotes = askGit(root, 'remote')?.split('\n').filter(Boolean) ?? [];
  return remotes.includes('origin') ? 'origin' : remotes[0];
}

/** A git URL as a committed file may hold it. Undefined for a place on this machine. */
export function sharedUrl(url: string): string | undefined {
  const isRemote = /^(https?|ssh|git):\/\/[^/]|^[^/\\:]{2,}:(?![:/]\/|:)/i.test(url) && !/^file:/i.test(url);
  return isRemote ? withoutLogin(url).replace(/[?#].*/, '') : undefined;
}

/** The URLs of a project's repository, the best first. */
export function repositoryUrls(root: string, declared: string | undefined): string[] {
  const remote = mainRemote(root);
  // `git remote get-url` would apply this machine's own `insteadOf` rules.
  const urls = [declared, remote && askGit(root, 'config', `remote.${remote}.url`)];
  return [...new Set(urls.flatMap((url) => (url && sharedUrl(url)) || []))];
}

/** Whether the host finds its build only at the root of a branch. A marketplace leads to it from a repository's root. */
export function needsBranch({ installer }: Host, root: string): boolean {
  return !installer?.marketplace || Boolean(askGit(root, 'rev-parse', '--show-prefix'));
}
