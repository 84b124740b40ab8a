import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { judgeCommand } from '../src/domain/verdict.ts';
import { openPlace } from '../src/machine.ts';
import { setUp } from './shop.ts';

const home = realpathSync(mkdtempSync(join(tmpdir(), 'guard-')));
afterAll(() => rmSync(home, { recursive: true }));

const START = `
  git init -b main && mkdir src docs && echo a > src/a.ts && echo b > src/b.ts && echo c > src/c.ts && echo d > docs/d.md
  printf '.env\\nlocal/\\ndist/\\n' > .gitignore && git add . && git commit -m Start`;
const CONFLICT = `
  git switch -c other && echo theirs | tee src/a.ts > src/c.ts && git commit -am Theirs
  git switch main && echo ours > src/a.ts && git commit -am Ours`;

// Only the scripts are run. The commands are read.
const repositories = {
  'changes, and archives of the last commit': {
    script: `
      git archive --prefix=v1/ -o old.tgz HEAD && git archive -o docs.tar HEAD docs
      echo more >> src/a.ts && echo new > src/new.ts && echo A=1 > .env && mkdir dist && echo built > dist/a.js`,
    stops: [
      'git archive HEAD | tar x',
      'git archive HEAD src | gzip | tar -xzf - -C .',
      'git archive HEAD:src | tar x -C src',
      'git archive "$REVISION" | tar x',
      'git archive -o /tmp/a.tar HEAD && tar xf /tmp/a.tar',
      'git archive -o /tmp/a.zip HEAD && unzip -o /tmp/a.zip',
      'tar xzf old.tgz --strip-components 1',
      'git add -f .env',
      'git add -Af',
      'cd docs && git add . && git commit -m a && git reset --hard',
      'git add -u . && git commit -m a && git clean -fd',
      "git add . ':!src' && git commit -m a && git reset --hard",
      'cp src/b.ts /tmp/b.ts && git checkout src',
      'cp src/a.ts /dev/null && git checkout src',
      'cp -n src/a.ts src/b.ts && git checkout src/a.ts',
      'cp src/a.ts /tmp/a.ts && rm /tmp/a.ts && git checkout src',
      'scp -P 22 host:a.ts src',
      'scp host:app/.env .',
      'docker cp web:/app/a.ts src/a.ts',
      'aws s3 cp s3://bucket/new.ts src/ --profile shop',
    ],
    passes: [
      'git archive HEAD docs | tar x',
      'git archive HEAD | tar x docs',
      'git archive HEAD | tar x --exclude a.ts',
      'git archive HEAD | tar x -C dist',
      'git archive --prefix=old/ HEAD | tar x',
      'git archive HEAD | tar t',
      'git archive HEAD | tar xk',
      'git stash && git archive HEAD | tar x',
      'tar xzf old.tgz',
      'tar xf docs.tar',
      'git add -f dist',
      'scp host:b.ts src',
      'scp src/a.ts host:src/a.ts',
      'docker cp web:/app/report.txt .',
      'git add . && git commit -m a && git clean -fd',
      'git add -u && git commit -m a && git reset --hard',
      'cp src/a.ts /tmp/a.ts && git checkout src/a.ts',
      'git merge --abort',
    ],
  },
  'a conflict in a merge, and a change that is not staged': {
    script: `${CONFLICT}\n git merge other || echo own >> src/b.ts`,
    stops: ['git checkout --theirs .'],
    passes: ['git merge --abort', 'git checkout --theirs src/a.ts', 'git restore --ours src/a.ts'],
  },
  'a conflict in a merge, and a staged change': {
    script: `${CONFLICT}\n git merge other || echo own >> src/b.ts\n git add src/b.ts`,
    stops: ['git merge --abort', 'cd docs && git merge --abort'],
    passes: ['git merge --continue'],
  },
  'a conflict in a cherry-pick, and a staged change': {
    script: `${CONFLICT}\n git cherry-pick other || echo own >> src/b.ts\n git add src/b.ts`,
    stops: ['git cherry-pick --abort'],
    passes: ['git cherry-pick --quit'],
  },
  'an unmerged branch': {
    script: CONFLICT,
    stops: ['git fetch origin +main:other', 'git fetch -f . main:refs/heads/other'],
    passes: [
      'git fetch origin main:other',
      'git fetch origin +pull/1/head:review',
      'git fetch -f origin main:refs/remotes/other',
    ],
  },
  'a conflict in a rebase': {
    script: `${CONFLICT}\n git rebase other || true`,
    stops: [],
    passes: ['git rebase --abort', 'git rebase --skip'],
  },
  'a conflict in a rebase, and a change': {
    script: `${CONFLICT}\n git rebase other || echo own >> src/b.ts`,
    stops: ['git rebase --abort', 'git rebase --skip'],
    passes: ['git rebase --continue'],
  },
  'a submodule with changes, and repositories inside it': {
    script: `
      git -c protocol.file.allow=always submodule add "$PWD" lib && git commit -m Lib && echo more >> lib/src/a.ts
      git clone . inner && git -C inner commit --allow-empty -m Unpushed
      git clone . local/clean && git clone . local/changed && echo more >> local/changed/src/a.ts`,
    stops: [
      'git reset --hard --recurse-submodules',
      'git -c submodule.recurse=true reset --hard',
      'git submodule update --force',
      'git rm -f lib',
      'git clean -ffd',
      'rm -rf inner',
      'rm -rf local',
    ],
    passes: ['git reset --hard', 'git checkout .', 'git clean -fd', 'rm -rf local/clean'],
  },
  'changes and secrets that git status does not list': {
    script: `
      git update-index --skip-worktree src/a.ts src/c.ts && git update-index --assume-unchanged src/b.ts
      echo more | tee -a src/a.ts >> src/b.ts
      mkdir -p local/tls dist && echo made-up | tee local/.env local/tls/server.key local/notes > dist/.env`,
    stops: ['rm src/a.ts', 'echo > src/b.ts', 'rm -r src', 'rm -r local', 'rm local/tls/server.key', 'git clean -fdx'],
    passes: ['rm src/c.ts', 'rm local/notes', 'rm -r dist', 'git clean -fd'],
  },
};

for (const [index, [name, { script, stops, passes }]] of Object.entries(repositories).entries()) {
  describe(`in a repository with ${name}`, () => {
    const cwd = join(home, `repository-${index}`);
    beforeAll(() => setUp(home, `mkdir repository-${index} && cd repository-${index}${START}\n${script}`));
    const judge = async (command: string) =>
      (await judgeCommand(command, openPlace({ cwd, project: cwd, home, temporary: ['/tmp'] }, 120_000))).finding;

    for (const command of stops)
      test(`${command} stops`, async () =>
        expect((await judge(command))?.rule).toMatch(/git|removal|overwrite|secret/));
    for (const command of passes) test(`${command} passes`, async () => expect(await judge(command)).toBeUndefined());
  });
}
