import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from '@rstest/core';
import { createHostHome, createProject, createSandbox, type HostHome, runHost, type Step } from 'agent-bundle/test';

const targets = ['claude', 'codex', 'gemini', 'portable'] as const;
const part = (frontmatter: string, body = 'Do it.') => `---\n${frontmatter}\n---\n${body}\n`;

const texts = {
  'src/skills/count/SKILL.md': part(
    'name: count\ndescription: >\n  Counts words: café,\n  naïve.\nmetadata: { version: "1" }\nuser-invocable: true',
    'Zählen: run `node scripts/count.ts`, not scripts/count.tsx.',
  ),
  'src/skills/count/references/more.md': 'See scripts/count.ts.\n',
  'src/skills/count/scripts/hello.sh': '#!/bin/sh\necho hello\n',
  'src/commands/greet.md': part(
    'description: Greets "Zoë".\nargument-hint: [name]',
    'Say """hé""" \\n to $ARGUMENTS now. Go!$ARGUMENTS',
  ),
  'src/commands/push.md': part('description: Pushes.', 'Compare with @{u}, and push $1.'),
  'src/agents/auditor.md': part(
    'description: Audits the café.\ntools: read, WebFetch\nmaxTurns: 5',
    'You are the Prüfer.',
  ),
  'src/agents/careful.md': part('description: Careful.\ndisallowedTools: edit, Bash'),
  'src/agents/homely.md': part('description: Homely.', 'Look in ${HOME}.'),
};
const logo = Uint8Array.from([0xef, 0xbb, 0xbf, 13, 10, 0, 255]);
const others = {
  'src/skills/count/scripts/count.ts': `#!/usr/bin/env node
    import { z } from 'zod';
    import { split } from './_split.ts';
    const text: string = await Promise.resolve(z.string().parse(process.argv[2]));
    console.log(split(text).length + ' words');`,
  'src/skills/count/scripts/_split.ts': `export const split = (text: string): string[] => text.split(' ');`,
  'assets/deep/logo.bin': logo,
  'assets/.DS_Store': '',
};

const project = createProject({ ...texts, ...others });
const sandbox = createSandbox();
const artifact = (...path: string[]) => join(project.root, 'artifact', ...path);
let summary: string;
let home: HostHome;
let config: object;

function filesIn(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [path.slice(folder.length + 1), readFileSync(path, 'latin1')]));
}

beforeAll(async () => {
  home = await createHostHome();
  const [server, portFile] = [resolve('tests/fixtures/other-server.mjs'), join(sandbox.path, 'port')];
  // In the hosts' own network. It ends when the home closes.
  home.start(['node', server, portFile], { timeout: 600_000 });
  while (!existsSync(portFile) || !readFileSync(portFile, 'utf8')) await sleep(20);
  const url = `http://127.0.0.1:${readFileSync(portFile, 'utf8')}/mcp`;
  config = {
    plugin: { name: 'scratch', description: 'Has no routes.' },
    targets,
    mcpServers: {
      plain: { command: 'node', args: [server], env: { MODE: 'plain' } },
      local: { command: 'node', args: [server], env: { MODE: 'fixed' }, passEnv: ['OTHER_TOKEN'] },
      remote: { url, headers: { 'X-Team': 'blue' }, bearerTokenEnv: 'OTHER_TOKEN' },
    },
  };
  project.write({ 'agent-bundle.config.ts': `export default ${JSON.stringify(config)};` });
  const { stdout, stderr } = await project.cli('build');
  expect(stderr).toBe('');
  summary = stdout;
});
afterAll(async () => {
  await Promise.all([sandbox.close(), home.close()]);
  project.remove();
});

test('a project without routes ships its content and no worker', () => {
  expect(
    Object.keys(filesIn(artifact('claude')))
      .filter((path) => !path.startsWith('.'))
      .sort(),
  ).toEqual([
    'agents/auditor.md',
    'agents/careful.md',
    'agents/homely.md',
    'assets/deep/logo.bin',
    'commands/greet.md',
    'commands/push.md',
    'runtime/manifest.json',
    'skills/count/SKILL.md',
    'skills/count/references/more.md',
    'skills/count/scripts/count.cjs',
    'skills/count/scripts/hello.sh',
  ]);
  for (const target of targets) expect([...readFileSync(artifact(target, 'assets/deep/logo.bin'))]).toEqual([...logo]);
});

test("on Codex, a skill's own openai.yaml keeps the model from invoking it too", async () => {
  const own = { styled: '\uFEFFinterface:\r\n  display_name: Ship\r\n', empty: 'policy:\n', broken: 'a: [' };
  const files = Object.entries(own).flatMap(([name, yaml]) => [
    [`src/skills/${name}/SKILL.md`, part(`name: ${name}\ndescription: Ships.\ndisable-model-invocation: true`)],
    [`src/skills/${name}/agents/openai.yaml`, yaml],
  ]);
  const hidden = createProject(Object.fromEntries(files), { targets: ['codex'] });
  onTestFinished(hidden.remove);
  const { stdout } = await hidden.cli('build');
  const built = (name: string) =>
    readFileSync(join(hidden.root, `artifact/codex/skills/${name}/agents/openai.yaml`), 'utf8');
  const policy = 'policy:\n  allow_implicit_invocation: false\n';
  expect(Object.keys(own).map(built)).toEqual([`interface:\n  display_name: Ship\n${policy}`, policy, policy]);
  expect(stdout).toMatch(/broken.*agents\/openai.yaml is left out/);
});

test("a skill's scripts run by themselves, and its text names the built ones", () => {
  const folder = artifact('portable', 'skills/count');
  const run = (script: string) => execFileSync(join(folder, script), ['a b c'], { env: sandbox.env, encoding: 'utf8' });
  expect(run('scripts/count.cjs')).toBe('3 words\n');
  expect(run('scripts/hello.sh')).toBe('hello\n');
  expect(readFileSync(join(folder, 'SKILL.md'), 'utf8')).toContain('`node scripts/count.cjs`, not scripts/count.tsx.');
  expect(readFileSync(join(folder, 'references/more.md'), 'utf8')).toBe('See scripts/count.cjs.\n');
});

test('the build lists all that a host cannot take', () => {
  expect(summary.slice(summary.search(/^.* cannot take/m), summary.indexOf('\n\nBuilt'))).toMatchInlineSnapshot(`
    "Codex cannot take everything:
      src/skills/count/SKILL.md: The field "user-invocable" is left out.
      src/commands/greet.md: The field "argument-hint" is left out.
      src/commands/push.md: The model gets $1 as written.
      src/agents/auditor.md: A plugin cannot add agents.
      src/agents/careful.md: A plugin cannot add agents.
      src/agents/homely.md: A plugin cannot add agents.

    Gemini CLI cannot take everything:
      src/skills/count/SKILL.md: The field "user-invocable" is left out.
      src/commands/greet.md: The field "argument-hint" is left out.
      src/commands/push.md: It holds "@{", which this host would act on and not pass as text.
      src/agents/auditor.md: The field "maxTurns" is left out.
      src/agents/careful.md: It cannot keep to "disallowedTools". List "tools" instead.
      src/agents/homely.md: It holds "\${HOME}", which this host takes for an input that is missing.

    Agent Plugins cannot take everything:
      mcpServers.local: The format cannot ask for the user's OTHER_TOKEN.
      mcpServers.remote: The format cannot ask for the user's OTHER_TOKEN.
      src/skills/count/SKILL.md: The field "user-invocable" is left out.
      src/commands/greet.md: The format has no commands.
      src/commands/push.md: The format has no commands.
      src/agents/auditor.md: The format has no agents.
      src/agents/careful.md: The format has no agents.
      src/agents/homely.md: The format has no agents."
  `);
  expect(existsSync(artifact('gemini', 'commands/push.toml'))).toBe(false);
  expect(existsSync(artifact('gemini', 'agents/careful.md'))).toBe(false);
});

test('files with a BOM and CRLF build the same bytes as clean ones', async () => {
  const saved = Object.entries(texts).map(([path, text]) => [path, `\uFEFF${text.replaceAll('\n', '\r\n')}`]);
  const windows = createProject({ ...Object.fromEntries(saved), ...others }, config);
  await windows.build();
  expect(filesIn(join(windows.root, 'artifact'))).toEqual(filesIn(artifact()));
  windows.remove();
});

test('the build names each mistake that no host would load', async () => {
  const skill = (name: string, more: string) => ({ [`src/skills/${name}/SKILL.md`]: part(`name: ${name}\n${more}`) });
  const broken = createProject(
    {
      ...skill('twin', 'description: x'),
      'src/skills/twin/scripts/bad.ts': `import './missing.ts';`,
      'src/skills/lower/skill.md': part('name: lower\ndescription: x'),
      'src/skills/loose.md': part('name: loose\ndescription: x'),
      'assets/.env': 'TOKEN=1',
    },
    { mcpServers: { a: { command: 'npx -y a' }, b: { url: 'ftp://b.invalid' } } },
  );
  const { stderr } = await broken.cli('build');
  broken.remove();
  expect(
    stderr.match(/^error .*\n.{0,80}/gm)!.map((text) =>
      text
        .slice(6)
        .replace(/\s+/g, ' ')
        .replace(/ in '.*/, ''),
    ),
  ).toMatchInlineSnapshot(`
    [
      "AB1302 agent-bundle.config.ts:1 config.mcpServers.a.command is "npx -y a".",
      "AB1302 agent-bundle.config.ts:1 config.mcpServers.b.url is "ftp://b.invalid".",
      "AB1306 assets/.env It is named like a file of secrets, and everyone who installs the plugin would",
      "AB1303 src/skills/loose.md A skill is a folder with a file named exactly SKILL.md.",
      "AB1303 src/skills/lower A skill is a folder with a file named exactly SKILL.md.",
      "AB1013 src/skills/twin/scripts/bad.ts:1 Module not found: Can't resolve './missing.ts'",
    ]
  `);
});

describe.concurrent('in the real host, the model gets', () => {
  const env = { OTHER_TOKEN: 'made-up' };
  const servers: Step[] = [{ mcp: 'local/show' }, { mcp: 'remote/show' }];
  const runScript = (folder: RegExp): Step => ({
    choose: ({ received }) => ({ shell: `node ${folder.exec(received)![1]}/scripts/count.cjs 'a b'` }),
  });
  const greeting = (name: string) => `Say """hé""" \\n to ${name} now.`;

  async function run(host: 'claude' | 'codex' | 'gemini', prompt: string, steps: Step[]) {
    const run = await runHost(host, {
      home,
      plugin: artifact(host),
      cwd: sandbox.repo,
      env,
      prompt,
      steps: [...steps, ...servers],
    });
    expect(run.steps[0]!.received).toContain('Zählen: run `node scripts/count.cjs`');
    expect(run.steps[1]!.result).toContain('2 words');
    expect(run.steps.at(-2)!.result).toContain('fixed|made-up');
    expect(run.steps.at(-1)!.result).toContain('blue|Bearer made-up');
    return run;
  }

  test('the command, skill, agent and declared servers on Claude Code', async () => {
    const { opening, agent } = await run('claude', '/scratch:greet Ada', [
      { native: 'Skill', input: { skill: 'scratch:count' } },
      runScript(/Base directory for this skill: (.+)/),
      { subagent: 'audit', type: 'scratch:auditor', steps: [] },
      { subagent: 'care', type: 'scratch:careful', steps: [] },
    ]);
    expect(agent('care').requests[0]!.tools.filter((tool) => /^(Read|Write|Edit|Bash)$/.test(tool))).toEqual(['Read']);
    expect(opening).toContain(greeting('Ada'));
    expect(opening).toContain('Counts words: café, naïve.');
    expect(agent('audit').opening).toContain('You are the Prüfer.');
    expect(agent('audit').requests[0]!.tools).toEqual(expect.arrayContaining(['Read', 'WebFetch']));
    expect(agent('audit').requests[0]!.tools).not.toContain('Bash');
  });

  test('the command, skill, agent and declared servers on Gemini CLI', async () => {
    const { opening, agent } = await run('gemini', '/greet Ada', [
      { native: 'activate_skill', input: { name: 'count' } },
      runScript(/(\/\S+\/skills\/count)/),
      { subagent: 'audit', type: 'auditor', steps: [] },
    ]);
    expect(opening).toContain('Go! Ada');
    expect(opening).toContain(greeting('Ada'));
    expect(opening).toContain('Counts words: café, naïve.');
    expect(agent('audit').opening).toContain('You are the Prüfer.');
    expect(agent('audit').requests[0]!.tools).toContain('read_file');
    expect(agent('audit').requests[0]!.tools).not.toContain('run_shell_command');
  });

  test('the skill and declared servers on Codex, and a command only when it is named', async () => {
    const folder = /<path>(\S+)\/greet\/SKILL\.md/;
    const { opening } = await run('codex', '$scratch:greet Ada', [
      { choose: ({ opening }) => ({ shell: `cat ${folder.exec(opening)![1]}/count/SKILL.md` }) },
      { choose: ({ opening }) => ({ shell: `node ${folder.exec(opening)![1]}/count/scripts/count.cjs 'a b'` }) },
    ]);
    expect(opening).toContain(greeting('[what the user wrote after $scratch:greet]'));
    expect(opening).toContain('- scratch:count');
    expect(opening).not.toContain('scratch:push');
  });

  test('the skill and a declared server of the portable plugin on Codex', async () => {
    const steps = [{ mcp: 'plain/show' } as const];
    const run = await runHost('codex', {
      plugin: artifact('portable'),
      cwd: sandbox.repo,
      prompt: '$scratch:count',
      steps,
    });
    expect(run.opening).toContain('Zählen');
    expect(run.steps[0]!.result).toContain('plain|');
  });

  test('nothing that claude plugin validate objects to', async () => {
    const manifest = artifact('claude', '.claude-plugin/plugin.json');
    const { code, stdout } = await home.run(['claude', 'plugin', 'validate', '--strict', manifest]);
    expect({ code, stdout }).toMatchObject({ code: 0 });
  });
});
