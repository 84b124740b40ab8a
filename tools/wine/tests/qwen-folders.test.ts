// The worker reads Qwen Code's arguments through Windows PowerShell, for which the script has a stand-in.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hosts } from '@agent-bundle/hosts';
import { expect, onTestFinished, test } from '@rstest/core';
import { createProject } from 'agent-bundle/test';
import { createWindows } from '../windows.ts';

const guard = `import { Agent } from '@agent-bundle/runtime';
export const config = { paths: ['.env'] };
export default () => <Agent.Deny>No secrets.</Agent.Deny>;`;

test('a search is guarded in the folders of --include-directories, which are asked for once', async () => {
  const project = createProject({ 'src/events/tool/before.tsx': guard }, { targets: ['qwen'] });
  const windows = await createWindows();
  onTestFinished(() => windows.close().finally(project.remove));
  await project.build();
  windows.copy(join(project.root, 'artifact/qwen'), 'C:\\home\\.qwen\\extensions\\guard');
  windows.write({ 'work/repo/a.txt': '', 'work/My Döcs 日本/.env': 'KEY=hunter2' });

  const wishes = { prompt: 'Search.', permissions: 'allow', resume: false, trustHooks: true };
  const args = [
    '--include-directories',
    'C:\\work\\My Döcs 日本',
    ...hosts.qwen.driver.cli.session(wishes, windows.local('home')),
  ];
  const search = { native: 'grep_search', input: { pattern: 'KEY' } };
  const script = String.raw`R:\tools\wine\tests\qwen-folders\start.cjs`;
  const { steps, stdout: pid } = await windows.run(['node', script, ...args], { steps: [search, search] });

  expect(steps.map(({ result }) => result)).toEqual(['No secrets.', 'No secrets.']);
  expect(readFileSync(windows.local('work/asked.txt'), 'utf8').trim()).toBe(`Win32_Process ProcessId=${pid.trim()}`);
});
