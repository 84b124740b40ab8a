import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { hosts, opencode2 } from '@agent-bundle/hosts';
import { beforeAll, describe, onTestFinished, test } from '@rstest/core';
import { testGuardIn } from '../../../../examples/guard/tests/in-host.ts';
import { passGateIn } from '../../../../examples/quality-gate/tests/in-host.ts';
import { collide } from '../../../../examples/worktree-proximity/tests/collision.ts';
import { homeWith } from '../hosts/suites/subject.ts';

beforeAll(async () => {
  for (const example of ['guard', 'quality-gate', 'worktree-proximity']) {
    const root = resolve('../../examples', example);
    await promisify(execFile)(process.execPath, ['bin/agent-bundle.js', 'build', '--root', root]);
  }
});

async function homeForTest(...some) {
  const home = await homeWith(...some);
  onTestFinished(home.close);
  return home;
}

const search = (native, input) => ({ native, input: { pattern: 'TOKEN', ...input } });

describe.each([
  ['Copilot CLI', hosts.copilot, { search: search('grep', { output_mode: 'content' }) }],
  ['Droid', hosts.droid, { search: search('Grep', { output_mode: 'content' }) }],
  ['OpenCode 1', hosts.opencode, { search: search('grep') }],
  ['OpenCode 2', opencode2, { search: search('grep') }],
  ['Pi', hosts.pi, { search: search('grep'), lacksSubagents: true }],
  ['Qwen Code', hosts.qwen, { search: search('grep_search'), lacksRewrites: true }],
])('in %s', (_title, host, facts) => {
  describe('guard', () => testGuardIn(host, { createHome: () => homeWith(host), ...facts }));

  // OpenCode 1 exits at once under "opencode run".
  test('quality-gate formats, tells of type errors, and keeps the agent at work or says that it cannot', async () =>
    passGateIn(host, { home: await homeForTest(host), canContinue: host !== hosts.opencode }));
});

test.each([
  ['OpenCode 1 and Claude Code', hosts.opencode, hosts.claude],
  ['Claude Code and OpenCode 2', hosts.claude, opencode2],
  ['Copilot CLI and Pi', hosts.copilot, hosts.pi],
  ['Qwen Code and Droid', hosts.qwen, hosts.droid],
])('worktree-proximity warns across %s', async (_pair, one, two) => {
  await collide(await homeForTest(one, two), one, two);
});
