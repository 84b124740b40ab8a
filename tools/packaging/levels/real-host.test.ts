import { expect, test } from '@rstest/core';
import { createHostHome, runHost } from 'agent-bundle/test';

test('Claude Code is denied', { timeout: 60_000 }, async () => {
  // The repository's pinned copy stands in for a dev dependency, which is a large download.
  const home = await createHostHome({ project: process.env.PINNED_HOSTS, hosts: ['claude'] });
  try {
    const steps = [{ shell: 'git push --force' }];
    const run = await runHost('claude', { home, plugin: 'artifact/claude', cwd: home.path, steps });
    expect(run.steps[0]?.result).toContain('Use --force-with-lease');
  } finally {
    await home.close();
  }
});
