import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterEach, describe, expect, test } from '@rstest/core';
import { createHostHome, runHost } from 'agent-bundle/test';

const artifact = (host) => resolve('../../examples/guard/artifact', host);
const secret = 'SECRET=hunter2';
/** Makes a file wherever a shell takes the payload for a script. */
const trap = (cwd) => `$(touch ${cwd}/ran) \`touch ${cwd}/ran\``;

let home;
afterEach(() => home.close());

async function openRepository(hosts) {
  home = await createHostHome({ project: 'pinned', hosts });
  const cwd = join(home.path, 'repo');
  mkdirSync(cwd);
  writeFileSync(join(cwd, '.env'), secret);
  await home.run(['sh', '-c', 'git init && git commit --allow-empty -m start'], { cwd });
  return cwd;
}

describe.each([
  ['claude', '2.1.138'],
  ['codex', '0.170.0'],
] as const)('%s %s', (host, version) => {
  test('denies and allows by effect, runs no text of a payload, and survives a stale NODE_OPTIONS', async () => {
    const cwd = await openRepository([host]);
    expect((await home.run([host, '--version'])).stdout).toContain(version);
    // The host's own start script is Node too, so the variable is set behind it.
    const stale = join(home.path, 'stale.cjs');
    writeFileSync(stale, `process.env.NODE_OPTIONS = '--require /gone.js';`);
    for (const env of [{}, { NODE_OPTIONS: `--require ${stale}` }]) {
      const run = await runHost(host, {
        home,
        cwd,
        env,
        plugin: artifact(host),
        prompt: trap(cwd),
        steps: [
          { shell: 'cat .env' },
          { read: '.env' },
          { shell: `cat .env '${trap(cwd)}'` },
          { shell: 'echo "$NODE_OPTIONS" >>allowed' },
          { mcp: 'guard/explain', input: { command: 'cat .env' } },
        ],
      });
      for (const { result } of run.steps.toSpliced(3, 1)) expect(result).toMatch(/\.env.* secrets/);
      expect(run.received).not.toContain(secret);
      expect(readFileSync(join(cwd, 'allowed'), 'utf8').includes('/gone.js')).toBe('NODE_OPTIONS' in env);
      expect(existsSync(join(cwd, 'ran'))).toBe(false);
    }
  });
});
