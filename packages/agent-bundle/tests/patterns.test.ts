import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createProject, createSandbox, events, hostNames, runHost } from 'agent-bundle/test';

const route = (config, element) => `import { Agent } from '@agent-bundle/runtime';
  export const config = ${JSON.stringify(config)};
  export default () => ${element};`;

const project = createProject(
  {
    'src/events/tool/before/commands.tsx': route(
      {
        commands: [
          'git push *',
          'git p*h',
          'npm {publish,unpublish}',
          'rm *.db',
          'git add .',
          './deploy.sh',
          './scripts/release.sh',
          'bin/*/wipe',
          'curl https://a.test/*',
        ],
      },
      '<Agent.Context>by command</Agent.Context>',
    ),
    'src/events/tool/before/paths.md': `---
config: { paths: ['*.pem', 'db/migrations/', '~/.aws', '/etc/*.conf', '(auth)/[id]/*.@(ts|js)'] }
---

<Agent.Context>by path</Agent.Context>
`,
    'src/events/tool/before/rewrite.tsx': route(
      { commands: ['ship'], rewrites: true },
      '<Agent.Rewrite command="git push" />',
    ),
  },
  { targets: hostNames },
);
const sandbox = createSandbox();

beforeAll(async () => {
  await project.build();
  writeFileSync(join(sandbox.repo, 'key.pem'), 'key');
  mkdirSync(join(sandbox.repo, 'db/migrations'), { recursive: true });
  for (const [link, to] of [
    ['link', 'key.pem'],
    ['dangling', 'new.pem'],
    ['folder', 'db/migrations'],
    ['loop', 'loop'],
  ]) {
    symlinkSync(to, join(sandbox.repo, link));
  }
});
afterAll(async () => {
  await sandbox.close();
  project.remove();
});

const contextOf = async (tool, host = 'claude') => {
  const { context, decision } = await sandbox.plugin(host, project.root).fire(events.toolBefore(tool));
  expect(decision?.kind).not.toBe('deny');
  return context;
};
const write = (path) => ({ write: path, content: 'x\n' });
const hereDocument = "bash <<'END'\ngit push\nEND";

describe('config.commands', () => {
  test.each([
    'git push',
    'true&&git push origin main',
    'A=1 sudo /usr/bin/git -C "a;b" push',
    './bin/../.tools/git push',
    './scripts/release.sh',
    'sh /work/app/scripts/release.sh',
    '../bin/db/wipe',
    String.raw`pwsh -c .\scripts\release.sh`,
    'g\\it pu"s"\\\nh',
    "bash -c 'git push'",
    "bash -c $'true\\ngit push'",
    'echo "$(git push)"',
    'git rebase --exec="git push"',
    'NEXT="npm publish" ./retry',
    hereDocument,
    'npm unpublish',
    'git add .',
    './deploy.sh',
    'curl -s https://a.test/b/c?d=e',
    'rm ../data/.main.db',
  ])('selects %j once', async (shell) => {
    expect(await contextOf({ shell })).toBe('by command');
  });

  test.each(['git status', 'push git', 'legit push', 'git pushed', 'npm test', 'ls key.pem'])(
    'passes over %j',
    async (shell) => {
      expect(await contextOf({ shell })).toBeUndefined();
    },
  );

  test('judges the call as rewritten', async () => {
    expect(await contextOf({ shell: 'ship' })).toBe('by command');
  });
});

describe('config.paths', () => {
  test.each([
    'key.pem',
    '.hidden/.a.pem',
    'two\nlines/a.pem',
    '../outside.pem',
    'app/db/migrations/2/up.sql',
    '/etc/a.conf',
    'app/(auth)/[id]/page.ts',
    join(sandbox.home, '.aws/config'),
    'link',
    'dangling',
    'folder/new/up.sql',
  ])('selects %j', async (path) => {
    expect(await contextOf(write(path))).toBe('by path');
  });

  test.each(['key.pem.txt', 'db/seeds.sql', 'etc/a.conf', '.aws/config', 'loop'])('passes over %j', async (path) => {
    expect(await contextOf(write(path))).toBeUndefined();
  });
});

test('a call of a kind that no pattern is about starts nothing', async () => {
  const call = events.toolBefore({ mcp: 'other/tool' });
  expect(await sandbox.plugin('claude', project.root).fire(call)).toMatchObject({ ran: false });
});

test.each(['claude', 'codex'])('the real %s runs a route for matching calls only', async (host) => {
  const { steps } = await runHost(host, {
    plugin: join(project.root, 'artifact', host),
    cwd: sandbox.repo,
    steps: [{ shell: hereDocument }, { shell: 'git status' }, write(`${host}.pem`), write(`${host}.txt`)],
  });
  const selected = steps.map(({ received }) => received.match(/by (command|path)/g));
  expect(selected).toEqual([['by command'], null, ['by path'], null]);
});

test('Gemini CLI is judged by the same patterns', async () => {
  const plugin = sandbox.plugin('gemini', project.root);
  const selected = [];
  for (const tool of [{ shell: 'git push' }, { shell: 'git status' }, write('a.pem'), write('a.txt')]) {
    await plugin.fire(events.toolBefore(tool));
    selected.push((await plugin.fire(events.toolAfter(tool))).context);
  }
  expect(selected).toEqual(['by command', undefined, 'by path', undefined]);
});

test('the build refuses patterns that could not mean what they say', async () => {
  const bad = createProject({
    'src/events/stop.tsx': route({ commands: ['git'] }, 'null'),
    'src/events/tool/after.tsx': route({ tools: ['shell'], paths: ['*.ts'] }, 'null'),
    'src/events/tool/before.tsx': route(
      { commands: ['a | b', ' '], paths: ['!*.ts', '../x', 'a[b', 'src\\**'] },
      'null',
    ),
  });
  const { code, stderr } = await bad.cli('build');
  bad.remove();
  expect(code).toBe(1);
  for (const words of [
    'config.commands selects nothing on stop',
    'config.paths is about read and edit calls',
    'without quotes or shell operators',
    'config.commands.1 is " "',
    'cannot exclude',
    'matches at any depth',
    'not a valid glob',
    'between folders, for Windows too',
  ]) {
    expect(stderr).toContain(words);
  }
});
