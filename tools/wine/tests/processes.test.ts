// The worker's life on Windows. One script plays the host, because no process outlives a run.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createProject } from 'agent-bundle/test';
import { createWindows } from '../windows.ts';

const project = createProject(
  {
    'src/events/tool/before.tsx': `import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, writeFileSync } from 'node:fs';
import { Agent, agent } from '@agent-bundle/runtime';
import { spawnProgramSync, writeWhole } from '@agent-bundle/runtime/platform';
export const config = { tools: ['shell'], timeout: 6 };
let served = 0;
export default async ({ event }) => {
  const [action, file] = event.tool.command.split(' ');
  const say = (facts) => <Agent.Deny>{JSON.stringify({ renderer: process.pid, dispatcher: process.ppid, ...facts })}</Agent.Deny>;
  if (action === 'defer') (await agent()).defer(async () => writeFileSync(file, { ...process.env }.Path === process.env.PATH ? 'done' : 'no PATH'));
  if (action === 'print') console.log(file === 'much' ? 'x'.repeat(1_200_000) : file);
  // Through a shell, so that it is a grandchild.
  if (['spin', 'exit'].includes(action)) await once(exec(['node C:/work/stay.cjs', file, process.pid].join(' ')).stdout, 'data');
  if (action === 'hold') await once(spawn('node', ['C:/work/stay.cjs', file, process.pid]).stdout, 'data');
  if (action === 'program') return say({ said: String(spawnProgramSync(file, ['a&b "c"']).stdout).trim() });
  if (action === 'replace') {
    await once(spawn('node', ['C:/work/hold.cjs', file]).stdout, 'data');
    writeWhole(file, 'new');
  }
  if (action === 'exit') process.exit(3);
  if (['spin', 'hold'].includes(action)) for (;;);
  if (action === 'console') return say({ handle: openSync('//./CONOUT$', 'r+') });
  return say({ served: ++served, cwd: process.cwd(), path: process.env.PATH, mark: process.env.MARK });
};`,
    'src/mcp/probe/tools/who.ts': `import { agent } from '@agent-bundle/runtime';
export const config = { description: 'Says who calls.' };
export default async () => JSON.stringify({ dispatcher: process.ppid, session: (await agent()).session.value?.id });`,
  },
  { plugin: { name: 'probe', description: 'Shows its processes.' }, targets: ['gemini'], notices: true },
);

let windows, seen;
beforeAll(async () => {
  await project.build();
  windows = await createWindows();
  windows.copy(join(project.root, 'artifact/gemini'), 'C:\\work\\plugin');
  windows.copy('tests/processes', 'C:\\work');
  // A command as npm installs one, and a repository that has one of that name.
  windows.write({
    'bin/tool.cmd': '@node -p process.argv[1] %*\r\n',
    'work/planted/tool.cmd': '@echo planted\r\n',
  });
  const { stdout, stderr } = await windows.run(['node', 'host.mjs']);
  if (!stdout) throw new Error(stderr);
  seen = JSON.parse(stdout);
});
afterAll(() => Promise.all([project.remove(), windows?.close()]));

test('the worker outlives the hook, which ends with its pipes closed, and keeps its modules for the next', () => {
  expect(seen.first).toMatchObject({ served: 1, cwd: 'C:\\work\\repo', path: seen.path });
  expect(seen.second).toEqual({ ...seen.first, served: 2 });
});

test("a hook with Git Bash's variables has the same worker", () => {
  expect(seen.gitBash).toMatchObject({ dispatcher: seen.first.dispatcher, path: seen.path, mark: 'bash' });
});

test('a payload may start with a byte order mark', () => {
  expect(seen.marked).toMatchObject({ dispatcher: seen.first.dispatcher });
});

test('a renderer has a console for its programs to share, without which each would open a window', () => {
  expect(seen.console).toMatchObject({ handle: expect.any(Number) });
});

test('an idle renderer lets its directory be removed, and serves one that is made again', () => {
  expect(seen.removal).toBe('removed');
  expect(seen.remade.cwd).toBe('C:\\work\\tree');
});

test('a deferred job runs in the directory of its hook', () => {
  expect(readFileSync(windows.local('work/repo/job.txt'), 'utf8')).toBe('done');
});

test("a .cmd on PATH gets its arguments as text, and the repository's own does not run", () => {
  expect(seen.program.said).toBe('a&b "c"');
});

test('a file is replaced once the process that held it open has let go', () => {
  expect(readFileSync(windows.local('work/repo/held.txt'), 'utf8')).toBe('new');
});

test('what a route prints goes to the log, which is cut when it is full', () => {
  expect(seen.log).toEqual({ hasLine: true, isCut: true });
});

test('a route that spins is ended at its deadline, with its grandchild', () => {
  expect(seen.spin).toEqual({ answer: expect.stringContaining('timed out'), left: [] });
});

test('so it is with the worker off, when the dispatcher is about to exit', () => {
  expect(seen.spinAlone).toEqual(seen.spin);
});

test('a route that exits takes its grandchild along', () => {
  expect(seen.exit).toEqual({ answer: expect.stringContaining('AB2003'), left: [] });
});

test('an MCP call runs in the same worker, as the session that announced it', () => {
  const { dispatcher } = seen.first;
  expect(seen.calls).toEqual([{ dispatcher, session: 'one' }, { dispatcher, session: 'two' }, { dispatcher }]);
});

test('a killed dispatcher leaves neither its spinning renderer nor the child of that, and is replaced', () => {
  expect(seen.killed).toEqual({ answer: expect.stringContaining('AB2006'), left: [] });
  expect(seen.replaced).toMatchObject({ served: 1 });
});

test('a worker whose folder is removed exits with its renderers', () => {
  expect(seen.dismissed).toEqual([]);
});

test('without its home, a worker lives in the temporary folder', () => {
  expect(seen.homeless).toMatchObject({ served: 2 });
});

test("a running worker does not stop the removal of the plugin's folder", () => {
  expect(seen.isPluginFree).toBe(true);
});
