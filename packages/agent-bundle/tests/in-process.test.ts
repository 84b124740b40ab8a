import { cpSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from '@rstest/core';
import { createProject, loadPlugin } from 'agent-bundle/test';
import { startCommand } from '../src/command.ts';

/** Runs a project's tests, which must all pass, and counts them. */
async function passedTests(cwd) {
  const rstest = join(import.meta.dirname, '../../../node_modules/@rstest/core/bin/rstest.js');
  const { code, stdout, stderr } = await startCommand([process.execPath, rstest, 'run', '--reporter=json'], {
    cwd,
    env: { PATH: process.env.PATH, HOME: process.env.HOME },
    input: '',
    timeout: 100_000,
  }).done;
  expect(code, stdout + stderr).toBe(0);
  return JSON.parse(stdout.slice(stdout.search(/^\{$/m))).summary.passedTests;
}

test('a project that uses the preset passes its own tests of the in-process level', async () => {
  expect(await passedTests(join(import.meta.dirname, 'fixtures/desk'))).toBeGreaterThan(10);
});

test('the preset works where agent-bundle is a copy in node_modules, and no link', async () => {
  const project = createProject(
    {
      'rstest.config.ts': "export { default } from 'agent-bundle/rstest';",
      'src/hello.md': 'Hello.',
      'src/events/session/start.ts': "import text from '../../hello.md?raw'; export default () => text;",
      'src/cli/owner.ts': `import { agent } from '@agent-bundle/runtime';
      export const config = { description: 'Names the owner.' };
      export default async () => (await agent()).settings.owner;`,
      'src/mcp/desk/tools/later.ts': `import { agent } from '@agent-bundle/runtime';
      import { z } from 'zod';
      export const config = { description: 'Reminds.' };
      export default async function Later() {
        const { elicit, defer } = await agent();
        const answer = await elicit('Of what?', z.object({ text: z.string() }));
        if (answer.action === 'accept') defer(() => answer.value.text, { wake: true });
        return answer.action;
      }`,
      'team/.agent-bundle/scratch.json': '{ "owner": "Team", "other": 1 }',
      'files/scripts/guard.sh': '#!/bin/sh\necho "Ask $CLAUDE_PLUGIN_OPTION_OWNER." >&2\nexit 2\n',
      'hooks/hooks.json': JSON.stringify({
        hooks: {
          PreToolUse: [
            { matcher: 'Write', hooks: [{ type: 'command', command: '"$CLAUDE_PLUGIN_ROOT"/scripts/guard.sh' }] },
          ],
        },
      }),
      'start.test.ts': `import { expect, test } from '@rstest/core';
      import { events, loadPlugin } from 'agent-bundle/test';
      test('greets', async () => expect((await (await loadPlugin()).fire(events.sessionStart())).context).toBe('Hello.'));
      test('runs a CLI route, with the settings of the project', async () => {
        const plugin = await loadPlugin({ cwd: process.cwd() + '/team' });
        expect(await plugin.cli(['owner'])).toEqual({ code: 0, stdout: 'Team\\n', stderr: expect.stringContaining('"other"') });
        expect((await plugin.fire(events.toolBefore({ write: 'a', content: '' }), { host: 'codex' })).decision.reason).toBe('Ask Team.');
      });
      test('plays a person and a wake', async () => {
        const plugin = await loadPlugin();
        expect((await plugin.call('desk/later')).text).toBe('cancel');
        await plugin.call('desk/later', {}, { elicit: { text: 'Tea.' } });
        expect(await plugin.wake()).toBeUndefined();
        await plugin.fire(events.stop());
        expect((await plugin.wake()).context).toContain('> Tea.');
      });
      test.each(['claude', 'codex'])('runs a command hook for %s', async (host) => {
        const plugin = await loadPlugin({ host, settings: { owner: 'Ada' } });
        expect(await plugin.fire(events.toolBefore({ write: 'a', content: '' }))).toMatchObject({
          decision: { kind: 'deny', reason: 'Ask Ada.' },
          routes: ['hooks/hooks.json#PreToolUse'],
        });
      });`,
    },
    { settings: { owner: { type: 'string', description: 'Whom to ask.', project: true } } },
  );
  onTestFinished(project.remove);
  const [own, modules] = [join(import.meta.dirname, '..'), join(project.root, 'node_modules')];
  rmSync(modules);
  mkdirSync(modules);
  for (const part of ['package.json', 'dist', 'launcher']) {
    cpSync(join(own, part), join(modules, 'agent-bundle', part), { recursive: true });
  }
  symlinkSync(join(own, 'node_modules'), join(modules, 'agent-bundle/node_modules'));
  symlinkSync(join(own, 'node_modules/zod'), join(modules, 'zod'));
  symlinkSync(join(own, 'node_modules/@rstest'), join(modules, '@rstest'));
  expect(await passedTests(project.root)).toBe(5);
});

test('without the preset, loadPlugin says how to get it', async () => {
  await expect(loadPlugin()).rejects.toThrow("export { default } from 'agent-bundle/rstest'");
});
