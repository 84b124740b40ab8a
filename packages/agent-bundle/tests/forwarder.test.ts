import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from '@rstest/core';
import { forwarderFiles } from '../src/dev/shim.ts';
import { createScratch } from '../src/scratch.ts';
import { writeFiles } from '../src/write-files.ts';

/** Gives a function that runs a script of a development install, whose artifact holds `files`. */
function install(files) {
  const { path, remove } = createScratch();
  onTestFinished(remove);
  const [shim, artifact] = [join(path, 'shim'), join(path, "it's built")];
  writeFiles(shim, forwarderFiles('claude', artifact, 'Not built.'));
  writeFiles(artifact, files);
  const env = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin` };
  return (script, ...args) =>
    spawnSync(script.endsWith('.sh') ? 'bash' : 'node', [join(shim, script), ...args], {
      cwd: shim,
      env,
      input: '{}',
      encoding: 'utf8',
    });
}

test('without a build, a hook lets the call through and a server fails', () => {
  const run = install({});
  const said = { stdout: '', stderr: 'Not built.\n' };
  for (const hook of ['launcher/hook.sh', 'runtime/client.cjs'])
    expect(run(hook)).toMatchObject({ status: 0, ...said });
  for (const other of ['launcher/node.sh', 'launcher/server.cjs', 'runtime/connect.cjs']) {
    expect(run(other)).toMatchObject({ status: 69, ...said });
  }
});

test("each script hands over to the artifact's, under development's switches", () => {
  const echo = 'echo "${0##*/} $* $AGENT_BUNDLE_DEV$AGENT_BUNDLE_CHECK_STATE $(cat)"';
  const run = install({ 'runtime/client.cjs': '', 'launcher/hook.sh': echo, 'launcher/node.sh': echo });
  expect(run('launcher/hook.sh', 'Stop').stdout).toBe('hook.sh Stop 11 {}\n');
  expect(run('launcher/node.sh', 'a', 'b').stdout).toBe('node.sh a b 11 {}\n');
});

test('an artifact without a launcher is run on Node', () => {
  const echo = (name) => `console.log('${name}', ...process.argv.slice(2));`;
  const run = install({ 'runtime/client.cjs': echo('client'), 'runtime/connect.cjs': echo('connect') });
  expect(run('launcher/hook.sh', 'Stop').stdout).toBe('client claude Stop\n');
  expect(run('launcher/node.sh', 'runtime/connect.cjs').stdout).toBe('connect\n');
});

test("each Node program runs the artifact's, in its folder and under development's switches", () => {
  const echo = `const { basename } = require('path'), { env, argv } = process;
console.log(basename(__filename), ...argv.slice(2), 'in', basename(process.cwd()), env.AGENT_BUNDLE_DEV + env.AGENT_BUNDLE_CHECK_STATE);`;
  const run = install({ 'runtime/client.cjs': echo, 'runtime/mcp.cjs': echo });
  expect(run('runtime/client.cjs', 'claude', 'Stop').stdout).toBe("client.cjs claude Stop in it's built 11\n");
  expect(run('launcher/server.cjs', 'claude', 'desk').stdout).toBe("mcp.cjs claude desk in it's built 11\n");
});
