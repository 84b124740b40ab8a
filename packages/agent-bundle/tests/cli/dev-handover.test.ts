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

test('the hook after a save is served by a renderer that was started ahead, with the new code and libraries', async () => {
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
  const served = [];
  async function waitingRenderer() {
    const unused = () => renderers().filter((pid) => !served.includes(pid));
    await eventually(unused).toHaveLength(1);
    return unused()[0];
  }

  await once(dev.stdout, 'data');
  served.push((await answer()).pid);
  await save(route('"second"'));
  const second = await answer();
  expect(second.value).toBe('second');

  served.push(second.pid);
  const pid = await waitingRenderer();
  await save(route('z.string().parse("third")', "import { z } from 'zod';"));
  expect(await answer()).toEqual({ value: 'third', pid, flags: [] });

  served.push(pid);
  await waitingRenderer();
  rmSync(resolve(sandbox.home, '.agent-bundle'), { recursive: true });
  await save(route('"after a purge"'));
  await eventually(renderers).toEqual([]);
  expect(readdirSync(sandbox.home)).toEqual([]);

  served.push((await answer()).pid);
  await save(route('"last"'));
  served.push((await answer()).pid);
  await waitingRenderer();
  dev.kill('SIGINT');
  await once(dev, 'exit');
  await eventually(renderers).toEqual(served.slice(-1));
});
