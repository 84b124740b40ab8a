import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { findWorkspace } from '@agent-bundle/runtime/internal/context/workspace';
import { looksLikeSecret } from '@agent-bundle/runtime/secrets';
import ignore, { type Ignore } from 'ignore';
import { folderStore } from './folder.ts';
import { childOf, nameOf, parentOf, type Store } from './store.ts';

/**
 * A checkout as an agent may see it: without `.git`, ignored files, other worktrees, or files that look like secrets.
 * Ignore rules are read once, so make a new store for each run.
 *
 * @example
 * const vfs = createVfs([{ at: root, store: worktreeStore(root) }], root);
 */
export function worktreeStore(folder: string): Store {
  const root = realpathSync(folder);
  // The rules of the folders above it apply too.
  const workspace = findWorkspace(root);
  const top = workspace.available ? workspace.value.root : root;
  const fromTop = relative(top, root);
  const rulesByFolder = new Map<string, Rules[]>();

  /** The rules in force in a folder, the nearest first. */
  function rulesIn(path: string): Rules[] {
    let rules = rulesByFolder.get(path);
    if (!rules) {
      const isCheckout = !path || existsSync(join(top, path, '.git'));
      const files = [...(isCheckout ? excludeFiles(join(top, path)) : []), join(top, path, '.gitignore')];
      const patterns = files.map(textOrNothing).join('\n').trim();
      const own = patterns ? [{ base: path, patterns: ignore(IGNORE_OPTIONS).add(patterns) }] : [];
      rulesByFolder.set(path, (rules = [...own, ...(path ? rulesIn(parentOf(path)) : [])]));
    }
    return rules;
  }

  function isIgnored(path: string, isFolder: boolean): boolean {
    for (const { base, patterns } of rulesIn(parentOf(path))) {
      const { ignored, unignored } = patterns.test((base ? path.slice(base.length + 1) : path) + (isFolder ? '/' : ''));
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  return {
    ...folderStore(root),
    withholds(path, kind) {
      if (nameOf(path).toLowerCase() === '.git') return 'it belongs to git';
      if (kind === 'directory' && isGitDirectory(join(root, path))) return 'it belongs to git';
      // A folder named like a secret file, such as `credentials/`, is usually source code.
      if (looksLikeSecret(kind === 'directory' ? `${root}/${path}/` : `${root}/${path}`))
        return 'it looks like a secret';
      if (isIgnored(childOf(fromTop, path), kind === 'directory')) return 'git ignores it';
      const isWorktree = kind === 'directory' && /\/worktrees\/[^/]+\s*$/.test(textOrNothing(join(root, path, '.git')));
      return isWorktree ? 'it is in another worktree' : undefined;
    },
  };
}

interface Rules {
  base: string;
  patterns: Ignore;
}

const IGNORE_OPTIONS = { ignorecase: process.platform !== 'linux', allowRelativePaths: true };

/** A bare clone, or a checkout's own directory under another name. Its `config` may hold a token. */
function isGitDirectory(folder: string): boolean {
  return ['HEAD', 'objects', 'refs'].every((name) => existsSync(`${folder}/${name}`));
}

/** The files of patterns that git reads besides `.gitignore`: the user's own, then the repository's. */
function excludeFiles(checkout: string): string[] {
  const configured = spawnSync('git', ['config', '--path', 'core.excludesFile'], { cwd: checkout, encoding: 'utf8' });
  const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git/ignore');
  const workspace = findWorkspace(checkout);
  const shared = workspace.available ? [join(workspace.value.commonDir, 'info/exclude')] : [];
  return [resolve(checkout, configured.stdout?.trim() || usual), ...shared];
}

function textOrNothing(file: string): string {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ? new TextDecoder().decode(readFileSync(file)) : '';
}
