import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, onTestFinished, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';

const route = (value, imports = '') => ({
  'src/events/prompt/submit.tsx': `import { Agent } from '@agent-bundle/runtime'; ${imports}
    export default () => <Agent.Json value={{ value: ${value}, pid: process.pid, flags: process.execArgv }} />;`,
});
const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 50 });

test('the hook after a save gets the new code and libraries, and the old build’s worker leaves', async () => {
  const project = createProject(route('"first"'));
  const sandbox = createSandbox();
  const dev = spawn(process.execPath, [resolve('bin/agent-bundle.js'), 'dev'], { cwd: project.root, env: sandbox.env });
  onTestFinished(async () => {
    dev.kill('SIGKILL');
    await sandbox.close();
    project.remove();
  });
  const launcher = () => readFileSync(resolve(project.root, 'artifact/claude/launcher/hook.sh'), 'utf8');
  const answer = async () =>
    JSON.parse((await sandbox.plugin('claude', project.root).fire(events.promptSubmit('hi'))).context);
  async function save(files) {
    const before = launcher();
    project.write(files);
    await eventually(launcher).not.toBe(before);
  }
  const renderers = () => sandbox.processes().flatMap(({ role, pid }) => (role === 'renderer' ? [pid] : []));

  await once(dev.stdout, 'data');
  await answer();
  await save(route('"second"'));
  expect((await answer()).value).toBe('second');

  await save(route('z.string().parse("third")', "import { z } from 'zod';"));
  const third = await answer();
  expect(third).toMatchObject({ value: 'third', flags: [] });
  await eventually(renderers).toEqual([third.pid]);

  rmSync(resolve(sandbox.home, '.agent-bundle'), { recursive: true });
  await save(route('"after a purge"'));
  await eventually(renderers).toEqual([]);
  expect(readdirSync(sandbox.home)).toEqual([]);

  const { pid } = await answer();
  dev.kill('SIGINT');
  await once(dev, 'exit');
  expect(renderers()).toEqual([pid]);
});
