import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { createProject, createSandbox } from 'agent-bundle/test';
import { config, files } from './plugin.ts';

/** Runs `agent-bundle dev` in a scratch home. The project is a repository, so its real store is in its `.git`. */
export async function runDev(moreFiles = {}, project = createProject({ ...files, ...moreFiles }, config)) {
  const sandbox = createSandbox();
  sandbox.git(['init'], project.root);
  const temporary = join(sandbox.path, 'tmp');
  mkdirSync(temporary);
  let child;
  const dev = { project, sandbox, temporary, stop, restart, close };

  async function start(env = {}) {
    child = spawn(process.execPath, [resolve('bin/agent-bundle.js'), 'dev'], {
      cwd: project.root,
      env: { ...sandbox.env, TMPDIR: temporary, ...env },
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const exited = once(child, 'exit');
    const url = await new Promise((resolve, reject) => {
      createInterface(child.stdout).on('line', (line) => line.startsWith('Workbench: ') && resolve(line.split(' ')[1]));
      void exited.then(() => reject(new Error('dev exited before it served the workbench.')));
    });
    return Object.assign(dev, { url, output: child.stdout, exited });
  }
  async function stop() {
    child.kill('SIGINT');
    return (await dev.exited)[0];
  }
  async function restart(env) {
    await stop();
    await start(env);
  }
  async function close() {
    await stop();
    await sandbox.close();
    project.remove();
  }
  return start();
}
