import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, rs, test } from '@rstest/core';
import { createPerson } from '../cli/person.ts';
import { runPrinted, testShipping } from '../hosts/suites/shipping.ts';

/** What Codex's terminal asks of its server for /plugins. */
function listPlugins(cwd: string) {
  const messages = [
    { id: 1, method: 'initialize', params: { clientInfo: { name: 'test', version: '1' } } },
    { method: 'initialized' },
    { id: 2, method: 'plugin/list', params: { cwds: [cwd] } },
  ];
  return messages.map((message) => `${JSON.stringify(message)}\n`).join('');
}

testShipping([
  {
    target: 'claude',
    followsClone: true,
    join(user, clone) {
      // Trust in a worktree goes by its main checkout.
      const trusted = [clone, join(dirname(clone), 'moved')].map((folder) => [
        folder,
        { hasTrustDialogAccepted: true },
      ]);
      user.write('.claude.json', { projects: Object.fromEntries(trusted) });
    },
  },
  {
    target: 'codex',
    async join(user, cwd) {
      user.append('.codex/config.toml', `[projects.${JSON.stringify(cwd)}]\ntrust_level = "trusted"\n`);
      const server = user.home.start(['codex', 'app-server'], {
        cwd,
        input: listPlugins(join(cwd, 'tools')),
        until: () => false,
      });
      const copy = join(user.home.path, '.codex/plugins/cache/guard/guard/1.1.0');
      await rs.waitUntil(() => existsSync(copy), { timeout: 30_000 });
      server.abort(new Error('It has the plugin.'));
    },
  },
  { target: 'gemini', join: runPrinted },
]);

test('doctor takes a project install for one, and notices a user install beside it', async ({ onTestFinished }) => {
  const person = await createPerson(['claude']);
  onTestFinished(person.home.close);
  await person.init();
  await person.succeed('install', '--scope', 'project');
  const complaints = async () => (await person.json('doctor')).findings.filter(({ status }) => status !== 'ok');
  expect(await complaints()).toEqual([]);
  await person.succeed('install');
  expect(await complaints()).toMatchObject([{ check: 'claude copies', detail: expect.stringContaining('two copies') }]);
});
