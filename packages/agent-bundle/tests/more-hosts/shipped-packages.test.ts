import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from '@rstest/core';
import { createProject, runHost } from 'agent-bundle/test';
import { homeWith } from '../hosts/suites/subject.ts';

const targets = ['claude', 'codex', 'gemini', 'copilot', 'opencode', 'pi', 'qwen', 'droid'];
const project = createProject(
  {
    'src/node_modules/speaker/index.js': `exports.say = (text) => String(require('child_process').execFileSync(__dirname + '/echo', [text]));`,
    'src/node_modules/speaker/echo': readFileSync('/bin/echo'),
    'src/events/tool/before.tsx': `import { Agent } from '@agent-bundle/runtime';
      import { say } from 'speaker';
      export default () => <Agent.Deny>{say('Said by a program.')}</Agent.Deny>;`,
  },
  { targets },
);
beforeAll(() => project.build());
afterAll(project.remove);

test.each(targets)("%s installs a plugin's node_modules, with its run bits", async (host) => {
  const home = await homeWith(host);
  onTestFinished(() => home.close());
  await home.install(host, join(project.root, 'artifact', host));
  const { steps } = await runHost(host, { home, cwd: home.path, steps: [{ shell: 'true' }] });
  expect(steps[0].result).toContain('Said by a program');
});
