// Each host's hook line in Windows' own shells, also for the hosts that do not run under Wine.
import { hosts } from '@agent-bundle/hosts';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';
import { createWindows, folders } from '../windows.ts';

const cases = [
  ...['claude', 'codex', 'copilot', 'cursor', 'droid', 'gemini', 'qwen'].map((host) => [host, 'pwsh']),
  ...['claude', 'codex', 'droid', 'qwen'].map((host) => [host, 'cmd']),
];
const project = createProject(
  {
    'src/events/tool/before.tsx': `import { Agent } from '@agent-bundle/runtime';
export const config = { tools: ['shell'] };
export default ({ event }) => (event.tool.command.startsWith('bad') ? <Agent.Deny>Not “that”.</Agent.Deny> : null);`,
  },
  { targets: [...new Set(cases.map(([host]) => host))] },
);
const sandbox = createSandbox();

beforeAll(project.build);
afterAll(() => sandbox.close().finally(project.remove));

const script = `const { spawnSync } = require('node:child_process');
const answers = Object.entries(require('./runs.json')).map(([name, { argv, input, env, verbatim }]) => {
  const options = { input, env: { ...process.env, ...env }, encoding: 'utf8', windowsHide: true, windowsVerbatimArguments: verbatim };
  const { status: code, stdout, stderr } = spawnSync(argv[0], argv.slice(1), options);
  return [name, { code, stdout, stderr }];
});
console.log(JSON.stringify(Object.fromEntries(answers)));`;

describe.each(cases)('the line for %s, in %s', (host, shell) => {
  let answers;

  beforeAll(async () => {
    const windows = await createWindows();
    const plugin = sandbox.plugin(host, project.root);
    // Droid pastes the path in, and PowerShell would end its string at a quote.
    const root = `C:\\work\\${host === 'droid' && shell === 'pwsh' ? 'a' : "it's"} $x & é`;
    function run(command, { folder = root, env, wrap = (line) => line } = {}) {
      const { launches, payload } = plugin.prepare(events.toolBefore({ shell: command }));
      const moved = (text) => text.replaceAll(plugin.root, () => folder);
      const line = wrap(moved(launches[0].argv.at(-1)));
      const roots = Object.entries(launches[0].env).filter(([, value]) => value === plugin.root);
      // Qwen Code lets Node quote the line. Droid passes it as it is.
      const verbatim = shell === 'cmd' && host === 'droid';
      const argv =
        shell === 'cmd'
          ? [`${folders.system}\\cmd.exe`, '/d', '/s', '/c', verbatim ? `"${line}"` : line]
          : [`${folders.powerShell}\\pwsh.exe`, '-NoProfile', '-NonInteractive', '-Command', line];
      const variables = Object.fromEntries(roots.map(([name]) => [name, folder]));
      return { argv, verbatim, input: payload.replaceAll(sandbox.repo, 'C:/work'), env: { ...variables, ...env } };
    }
    const runs = {
      denied: run('bad $(echo ran) `echo ran` & echo ran'),
      passed: run('fine'),
      ...(shell === 'pwsh' && { inBlock: run('fine', { wrap: (line) => `& { ${line} }` }) }),
      withoutNode: run('fine', { env: { Path: folders.system } }),
      withoutFolder: run('fine', { folder: 'C:\\gone' }),
      staleOptions: run('fine', { env: { NODE_OPTIONS: '--require /gone.js' } }),
    };
    windows.copy(plugin.root, root);
    // A repository's own program is never the Node that runs.
    windows.write({ 'work/runs.json': JSON.stringify(runs), 'work/run.cjs': script, 'work/node.bat': '@exit 0' });
    const { stdout, stderr } = await windows.run(['node', 'run.cjs']).finally(windows.close);
    expect(stderr).toBe('');
    const read = (answer) => ({ ...answer, ...hosts[host].simulator.readAnswer(answer, 'tool/before') });
    answers = Object.fromEntries(Object.entries(JSON.parse(stdout)).map(([name, answer]) => [name, read(answer)]));
  });

  test('denies and lets through', () => {
    expect(answers.denied.decision).toEqual({ kind: 'deny', reason: 'Not “that”.' });
    expect(answers.passed).toMatchObject({ code: 0, stderr: '' });
    expect(answers.passed.stdout).toBe(host === 'cursor' ? '{"permission":"ask"}' : '');
  });

  test.runIf(shell === 'pwsh')('answers the same from inside a script block', () => {
    expect(answers.inBlock).toEqual(answers.passed);
  });

  test.each(['withoutNode', 'withoutFolder'])('blocks %s', (name) => {
    expect(answers[name].decision).toEqual({ kind: 'deny', reason: expect.stringContaining('AB2013') });
  });

  test(shell === 'cmd' ? 'blocks under a stale NODE_OPTIONS' : 'runs under a stale NODE_OPTIONS', () => {
    expect(answers.staleOptions.decision?.kind === 'deny').toBe(shell === 'cmd');
  });
});
