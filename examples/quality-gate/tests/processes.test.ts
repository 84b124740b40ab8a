import { execFileSync } from 'node:child_process';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from '@rstest/core';
import { createSandbox, events } from 'agent-bundle/test';

test('a command does not outlive a worker that is killed', async () => {
  const sandbox = createSandbox({ env: { QUALITY_GATE_TEST_COMMAND: 'exec >pipe; sleep 15; echo survived' } });
  onTestFinished(() => sandbox.close());
  execFileSync('mkfifo', ['pipe'], { cwd: sandbox.repo });
  const answer = sandbox.plugin('claude').fire(events.stop());
  // The pipe opens once the command runs, and ends once all of it is gone.
  const pipe = await open(join(sandbox.repo, 'pipe'));
  onTestFinished(() => pipe.close());

  process.kill(sandbox.workers()[0]!.pid, 'SIGKILL');
  expect((await answer).message).toContain('Its worker stopped');
  expect(await pipe.readFile('utf8')).toBe('');
});
