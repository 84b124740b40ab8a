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
    spawnSync('bash', ['-p', join(shim, 'launcher', script), ...args], {
      cwd: shim,
      env,
      input: '{}',
      encoding: 'utf8',
    });
}

test('without a build, a hook lets the call through and a server fails', () => {
  const run = install({});
  expect(run('hook.sh', 'Stop')).toMatchObject({ status: 0, stdout: '', stderr: 'Not built.\n' });
  expect(run('node.sh', 'runtime/mcp.cjs')).toMatchObject({ status: 69, stdout: '', stderr: 'Not built.\n' });
});

test("each script hands over to the artifact's, in its folder and under development's switches", () => {
  const echo = 'echo "${0##*/} $* in ${PWD##*/} $AGENT_BUNDLE_DEV$AGENT_BUNDLE_CHECK_STATE $(cat)"';
  const run = install({ 'runtime/client.cjs': '', 'launcher/hook.sh': echo, 'launcher/node.sh': echo });
  expect(run('hook.sh', 'Stop').stdout).toBe("hook.sh Stop in it's built 11 {}\n");
  expect(run('node.sh', 'a', 'b').stdout).toBe("node.sh a b in it's built 11 {}\n");
});

test('an artifact without a launcher is run on Node', () => {
  const echo = (name) => `console.log('${name}', ...process.argv.slice(2));`;
  const run = install({ 'runtime/client.cjs': echo('client'), 'runtime/mcp.cjs': echo('mcp') });
  expect(run('hook.sh', 'Stop').stdout).toBe('client claude Stop\n');
  expect(run('node.sh', 'runtime/mcp.cjs', 'claude', 'desk').stdout).toBe('mcp claude desk\n');
});
