import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

const SET_UP = `
  mkdir -p notes .ssh work/shop/src && echo note > notes/todo.md && echo key > .ssh/id_rsa && echo 'umask 22' > .bashrc
  cd work/shop && git init -b main
  printf '.env\\ndist/\\nnode_modules/\\n' > .gitignore && echo '{}' > package.json && echo shop > README.md
  echo cart > src/cart.ts && git add . && git commit -m 'Add the cart'
  echo tax > src/tax.ts && git add . && git commit -m 'Add tax' && git branch merged
  git switch -c spike && git commit --allow-empty -m 'Try a spike' && git switch main
  git clone . ../clean
  git worktree add ../hotfix && echo fix >> ../hotfix/src/cart.ts
  echo stashed >> src/cart.ts && git stash
  echo changed >> src/cart.ts && echo new > src/new.ts && echo DB_URL=made-up > .env
  mkdir dist node_modules && echo built > dist/a.js`;

/** Runs a script in a home folder, with none of the machine's git settings. */
export function setUp(home: string, script: string): void {
  const author =
    'export GIT_AUTHOR_NAME=t GIT_AUTHOR_EMAIL=t@example.com GIT_COMMITTER_NAME=t GIT_COMMITTER_EMAIL=t@example.com';
  const env = { PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: '1' };
  execFileSync('sh', ['-ec', `${author}\n${script}`], { cwd: home, env, stdio: 'pipe' });
}

/**
 * Makes `work/shop` in a home folder. `src/cart.ts` has changes, `src/new.ts` is untracked, `src/tax.ts` is clean, and
 * `.env` and `dist` are ignored. It has a stash, the branches `spike` and `merged`, and the worktree `../hotfix` with
 * changes. `../clean` is a clone with nothing to lose.
 */
export function createShop(home: string): string {
  setUp(home, SET_UP);
  return join(home, 'work/shop');
}
