import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from '@rstest/core';
import { validate } from 'agent-bundle';
import { createProject, createSandbox, runHost } from 'agent-bundle/test';

const nothing = 'export default () => null;';

describe('a portable plugin', () => {
  const project = createProject(
    {
      'src/events/stop.tsx': nothing,
      'src/skills/tidy/SKILL.md': '---\nname: tidy\ndescription: Tidies up.\n---\n\nTidy up.\n',
      'src/mcp/desk/tools/whoami.tsx': `import { useAgent } from '@agent-bundle/runtime';
        export const config = { description: 'Names its caller.' };
        export default () => (useAgent().actor.value?.id ?? 'nobody') + ' in ' + process.cwd();`,
    },
    { targets: ['portable'] },
  );
  const sandbox = createSandbox();
  const plugin = join(project.root, 'artifact/portable');
  const read = (file) => JSON.parse(readFileSync(join(plugin, file), 'utf8'));
  let built;

  beforeAll(async () => void (built = await project.cli('build')));
  afterAll(() => sandbox.close().finally(project.remove));

  test('is built without its event routes, which the build lists', () => {
    expect(built.code, built.stderr).toBe(0);
    expect(built.stdout).toMatch(/src\/events\/stop\.tsx +left out/);
  });

  test('has only the fields that Agent Plugins 1.0 allows', () => {
    expect(read('plugin.json')).toEqual({
      $schema: 'https://agent-plugins.org/schemas/1.0.0/plugin.schema.json',
      name: 'scratch',
      version: '1.0.0',
      description: 'A plugin for one test.',
      author: { name: 'scratch' },
    });
    const args = ['${PLUGIN_ROOT}/launcher/server.cjs', 'portable', 'desk'];
    expect(read('mcp.json')).toEqual({
      $schema: 'https://agent-plugins.org/schemas/1.0.0/mcp.schema.json',
      mcpServers: { desk: { type: 'stdio', command: 'node', args } },
    });
  });

  test('loads in the real Codex, where a call has its agent and directory', async () => {
    const run = await runHost('codex', { plugin, cwd: sandbox.repo, steps: [{ mcp: 'desk/whoami' }] });
    expect(run.opening).toContain('scratch:tidy');
    expect(run.steps[0].result).toMatch(new RegExp(`codex:[\\w-]{36} in ${sandbox.repo}$`));
  });

  test('makes up no caller in any other client', async () => {
    expect((await sandbox.plugin('portable', project.root).call('desk/whoami')).text).toBe(`nobody in ${sandbox.home}`);
  });
});

test('a route that cannot block is left out where its event is lacking, unless it is lacking everywhere', async () => {
  const project = createProject({ 'src/events/agent/start.tsx': nothing }, { targets: ['claude', 'gemini'] });
  onTestFinished(project.remove);
  const { code, stdout } = await project.cli('build');
  expect(code).toBe(0);
  expect(stdout).toMatch(/agent\/start.tsx +SubagentStart +left out/);
  expect(stdout).toContain(
    'Gemini CLI cannot take everything:\n  src/events/agent/start.tsx: It has no agent/start event.',
  );

  const alone = createProject({ 'src/events/agent/start.tsx': nothing }, { targets: ['gemini'] });
  onTestFinished(alone.remove);
  await expect(alone.build()).rejects.toThrow('Gemini CLI has no agent/start event');
});

test('a route on permission/request is a guard only if it can block', async () => {
  const file = 'src/events/permission/request.tsx';
  const returning = (element) => `import { Agent } from '@agent-bundle/runtime';
    export const config = { onError: 'continue' };
    export default () => <Agent.${element}>Because.</Agent.${element}>;`;
  const project = createProject({ [file]: returning('Allow') }, { targets: ['claude', 'pi'] });
  onTestFinished(project.remove);
  expect((await project.cli('build')).stdout).toContain(`${file}: It has no permission/request event.`);

  for (const guard of [returning('Deny'), nothing]) {
    project.write({ [file]: guard });
    await expect(project.build()).rejects.toThrow('Pi has no permission/request event');
  }
});

describe('where an event has a gap', () => {
  const agent = "import { Agent } from '@agent-bundle/runtime';";
  const guard = `${agent} export default () => <Agent.Deny>No.</Agent.Deny>;`;
  async function causes(route, more = {}) {
    const files = { 'src/events/prompt/submit.tsx': route, 'src/events/tool/before.tsx': guard, ...more };
    const project = createProject(files, { targets: ['claude', 'droid'] });
    onTestFinished(project.remove);
    return ((await validate(project.root)).diagnostics ?? []).map(({ cause, fix }) => `${cause} ${fix}`);
  }

  test('a route that only gives context builds, beside a guard of another event', async () => {
    expect(await causes(`${agent} export default () => <Agent.Context>Ask first.</Agent.Context>;`)).toEqual([]);
  });

  test('a guard that names the host builds', async () => {
    expect(await causes(`export const config = { targets: ['droid'] }; ${guard}`)).toEqual([]);
  });

  test.each([
    ['denies', guard],
    ['asks under another name', `${agent} const { Ask: Q } = Agent; export default () => <Q>Sure?</Q>;`],
    ['picks its element', `${agent} const Said = Agent[process.env.SAY]; export default () => <Said>No.</Said>;`],
    ['uses a component that denies', "export { default } from '../../refusal.tsx';", { 'src/refusal.tsx': guard }],
    ['uses another route', "export { default } from '../tool/before.tsx';"],
    ['blocks when it fails', `export const config = { onError: 'block' }; ${nothing}`],
  ])('a route that %s is refused', async (_how, route, more) => {
    expect(await causes(route, more)).toEqual([expect.stringMatching(/would not always hold in Droid.*\['claude'\]/)]);
  });
});

test('a route that no hook could run is refused, with the way out', async () => {
  const mistakes = {
    'permission/request': /Gemini CLI has no permission\/request event.*targets: \['claude'\]/,
    'compact/before': /Gemini CLI has no compact\/before event.*targets: \['claude'\]/,
    'native/claud/Setup': /Did you mean "claude"/,
    'native/claude/PostToolBach': /not an event of Claude Code.*Did you mean "PostToolBatch"/,
    'native/claude/WorktreeCreate': /takes no route.*make the worktree itself/,
    'native/gemini/BeforeTool': /Move the route to src\/events\/tool\/before/,
    'native/Setup': /native\/<host>\/<Event>/,
    stop: /Agent Plugins has no stop event/,
  };
  const files = [...Object.keys(mistakes), 'native/gemini/PreCompress/log'].map((path) => [
    `src/events/${path}.tsx`,
    nothing,
  ]);
  const project = createProject(
    {
      ...Object.fromEntries(files),
      'src/events/compact/before.tsx': `export const config = { targets: ['claude', 'gemini'] }; ${nothing}`,
      'src/events/stop.tsx': `export const config = { targets: ['portable'] }; ${nothing}`,
    },
    { targets: ['claude', 'gemini', 'portable'] },
  );
  onTestFinished(project.remove);

  const { diagnostics } = await validate(project.root);
  const found = diagnostics.map(({ file, cause, fix }) => [/events\/(.*)\.tsx/.exec(file)[1], `${cause} ${fix}`]);
  const expected = Object.entries(mistakes).map(([path, text]) => [path, expect.stringMatching(text)]);
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(expected));
});

test('on Gemini CLI, a hook follows only the calls whose route may have context to pass on', async () => {
  const route = (tool, element) => `import { Agent } from '@agent-bundle/runtime';
    export const config = { tools: ['${tool}'] }; export default () => <Agent.${element}>Hm.</Agent.${element}>;`;
  const document = (tool, element) =>
    `---\nconfig: { tools: [${tool}] }\n---\n<Agent.${element}>Hm.</Agent.${element}>`;
  const project = createProject(
    {
      'src/events/tool/before/a.tsx': route('run_shell_command', 'Deny'),
      'src/events/tool/before/b.tsx': route('read_file', 'Warning'),
      'src/events/tool/before/c.md': document('write_file', 'Ask'),
      'src/events/tool/before/d.md': document('replace', 'Context'),
    },
    { targets: ['gemini'] },
  );
  onTestFinished(project.remove);
  await project.build();
  const { hooks } = JSON.parse(readFileSync(join(project.root, 'artifact/gemini/hooks/hooks.json'), 'utf8'));
  const followed = (tool) => hooks.AfterTool.some(({ matcher }) => new RegExp(matcher).test(tool));
  expect(['run_shell_command', 'read_file', 'write_file', 'replace'].filter(followed)).toEqual([
    'read_file',
    'replace',
  ]);
});

test('on Qwen Code, which can ask, a hook also follows a question that may hold context', async () => {
  const route = (tool, element) => `import { Agent } from '@agent-bundle/runtime';
    export const config = { tools: ['${tool}'] }; export default ({ why }) => ${element};`;
  const project = createProject(
    {
      'src/events/tool/before/a.tsx': route('run_shell_command', '<Agent.Deny>{why}</Agent.Deny>'),
      'src/events/tool/before/b.tsx': route('read_file', '<Agent.Ask>{why}</Agent.Ask>'),
      'src/events/tool/before/c.tsx': route('write_file', '<Agent.Ask>Sure?</Agent.Ask>'),
    },
    { targets: ['qwen'] },
  );
  onTestFinished(project.remove);
  await project.build();
  const { hooks } = JSON.parse(readFileSync(join(project.root, 'artifact/qwen/qwen-extension.json'), 'utf8'));
  expect(hooks.PostToolUse.map(({ matcher }) => matcher)).toEqual(['^(read_file)$']);
});
