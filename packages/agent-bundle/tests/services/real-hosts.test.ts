import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createHostHome, createProject, runHost } from 'agent-bundle/test';
import { counting } from './plugin.ts';

const project = createProject(counting);
beforeAll(project.build);
afterAll(project.remove);

test('real Claude Code and real Codex share one service, and its database', async () => {
  const home = await createHostHome({ hosts: ['claude', 'codex'] });
  try {
    const cwd = join(home.path, 'repo');
    mkdirSync(cwd);
    await home.run(['git', 'init'], { cwd });
    for (const [index, host] of ['claude', 'codex'].entries()) {
      const run = await runHost(host, {
        home,
        cwd,
        plugin: join(project.root, 'artifact', host),
        steps: [{ shell: 'true' }],
      });
      expect(run.received).toContain(`=[${index + 1},${index + 1}]`);
    }
    expect(readFileSync(join(cwd, 'starts'), 'utf8')).toMatch(/^\d+\n$/);
  } finally {
    await home.close();
  }
});
