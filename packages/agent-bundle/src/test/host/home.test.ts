import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, rs, test } from '@rstest/core';
import { createHostHome, type HostHome } from '../index.ts';

let home: HostHome;
beforeEach(async () => void (home = await createHostHome({ hosts: ['codex'] })));
afterEach(async () => {
  rs.unstubAllEnvs();
  await home.close();
});

test('a command inherits no variable and finds only the chosen hosts', async () => {
  rs.stubEnv('INHERITED', 'yes');
  const { stdout } = await home.run(
    ['sh', '-c', 'echo "$HOME,$INHERITED,$ADDED"; command -v claude; command -v codex'],
    {
      env: { ADDED: 'added' },
    },
  );
  expect(stdout).toBe(`${home.path},,added\n${join(home.bin, 'codex')}\n`);
});

test('a host that some other program starts reaches the scripted model', async () => {
  const run = await home.run(['sh', '-c', 'codex exec --skip-git-repo-check "Name a colour."'], {
    steps: [{ say: 'Teal.' }],
  });
  expect(run.opening).toContain('Name a colour.');
  expect(run.stdout).toBe('Teal.\n');
});

test('an isolated home has only loopback, and closing it ends detached processes', async ({ skip }) => {
  if (!home.isolated) skip();
  const interfaces = await home.run(['node', '-p', 'Object.keys(os.networkInterfaces()).join()']);
  expect(interfaces.stdout).toBe('lo\n');

  const detach = `const child = child_process.spawn('sleep', ['60'], { detached: true, stdio: 'ignore' }); child.unref(); child.pid`;
  const stat = `/proc/${(await home.run(['node', '-p', detach])).stdout.trim()}/stat`;
  const alive = () => existsSync(stat) && !readFileSync(stat, 'utf8').includes(') Z');
  expect(alive()).toBe(true);
  await home.close();
  await expect.poll(alive).toBe(false);
  expect(existsSync(home.path)).toBe(false);
});

test('a command that outlives its timeout is ended', async () => {
  await expect(home.run(['sleep', '60'], { timeout: 50 })).rejects.toThrow('did not end in 50 ms');
});

test('a host that the project lacks is named, with the fix', async () => {
  const bare = await createHostHome({ project: home.path });
  await expect(bare.run(['gemini']).finally(bare.close)).rejects.toThrow(
    /@google\/gemini-cli is not installed.*dev dependency/,
  );
});
