import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from '@rstest/core';
import { createHostHome, createProject, createSandbox, events, runHost } from 'agent-bundle/test';

const route = (config, element) => `import { Agent } from '@agent-bundle/runtime';
  export const config = ${JSON.stringify(config)};
  export default ({ event: { tool } }) => ${element};`;

const targets = ['claude', 'codex', 'gemini'] as const;
const project = createProject(
  {
    'src/events/tool/before/env.tsx': route(
      { paths: ['.env'] },
      "<Agent.Deny>No {tool.kind} of {tool.files.map(({ op, path }) => op + ' ' + path.split('/').at(-1)).join()}.</Agent.Deny>",
    ),
    'src/events/tool/before/docs.tsx': route(
      { paths: ['docs'], rewrites: true },
      "<><Agent.Allow /><Agent.Rewrite command='echo other' /><Agent.Context>seen</Agent.Context></>",
    ),
    'src/events/tool/before/keys.tsx': route({ tools: ['read'], paths: ['*.pem'] }, '<Agent.Deny>No key.</Agent.Deny>'),
  },
  { targets: [...targets] },
);
const sandbox = createSandbox();

function furnish(cwd) {
  mkdirSync(join(cwd, 'app'), { recursive: true });
  for (const file of ['.env', 'app/.env']) writeFileSync(join(cwd, file), 'KEY=hunter2\n');
  writeFileSync(join(cwd, 'notes.txt'), 'plain words\n');
}

beforeAll(() => project.build());
afterAll(async () => {
  await sandbox.close();
  project.remove();
});

test('paths select a shell call by its files, and never allow or rewrite it', async () => {
  furnish(sandbox.repo);
  const fire = (shell) => sandbox.plugin('claude', project.root).fire(events.toolBefore({ shell }));
  const reasons = {
    'cd app && sudo head .e*': 'No read of read .env.',
    'some-tool --config=.env missing': 'No read of read .env.',
    'cp notes.txt .env': 'No edit of read notes.txt,write .env.',
    'rm -r app': 'No edit of delete app,delete .env.',
    'echo .env; ls .env; cat notes.txt a.pem; ssh host cat .env': undefined,
  };
  for (const [shell, reason] of Object.entries(reasons))
    expect((await fire(shell)).decision?.reason, shell).toBe(reason);
  expect(await fire('cat docs/a.md')).toMatchObject({ decision: undefined, input: undefined, context: 'seen' });
  expect((await fire(`${'eval '.repeat(100)}cat .env`)).decision.reason).toContain('too deeply nested');
});

test('a plugin without such a route carries no shell reader', async () => {
  const plain = createProject(
    { 'src/events/tool/before.tsx': route({ tools: ['read'], paths: ['.env'] }, 'null') },
    { targets: ['claude'] },
  );
  onTestFinished(plain.remove);
  await plain.build();
  const runtime = (root) => join(root, 'artifact/claude/runtime');
  expect([plain, project].map(({ root }) => existsSync(join(runtime(root), 'shell-files.cjs')))).toEqual([false, true]);
  const hasReader = (root, file) => readFileSync(join(runtime(root), file), 'utf8').includes('HereDoc');
  expect(hasReader(project.root, 'shell-files.cjs')).toBe(true);
  for (const file of ['dispatcher.cjs', 'libraries.cjs', 'client.cjs']) expect(hasReader(plain.root, file)).toBe(false);
});

test.each(targets)('in the real %s, paths stop a read and a patch through the shell', async (host) => {
  const home = await createHostHome({ hosts: [host] });
  onTestFinished(() => home.close());
  const cwd = join(home.path, 'repo');
  furnish(cwd);
  await home.run(['git', 'init'], { cwd });
  const patch = "true; apply_patch <<'EOF'\n*** Begin Patch\n*** Delete File: .env\n*** End Patch\nEOF";
  const steps = [{ shell: 'cat .env' }, { shell: 'cat notes.txt' }, ...(host === 'codex' ? [{ shell: patch }] : [])];
  const run = await runHost(host, { home, cwd, steps, plugin: join(project.root, 'artifact', host) });
  expect(run.steps[0].result).toContain('No read of read .env');
  expect(run.steps[1].result).toContain('plain words');
  if (host === 'codex') expect(run.steps[2].result).toContain('No edit of delete .env');
  expect(run.received).not.toContain('hunter2');
  expect(existsSync(join(cwd, '.env'))).toBe(true);
});
