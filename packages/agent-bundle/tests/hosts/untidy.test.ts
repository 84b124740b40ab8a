import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createHostHome, createProject, type HostHome, runHost } from 'agent-bundle/test';
import { hosts } from '@agent-bundle/hosts';
import { findProgram } from '../../src/test/host/programs.ts';
import { trustInCodex } from '../cli/codex-trust.ts';

const project = createProject(
  {
    'src/events/tool/before.tsx': `
      import { appendFileSync } from 'node:fs';
      import { Agent } from '@agent-bundle/runtime';
      export const config = { tools: ['shell', 'edit'], rewrites: true };
      export default function Guard({ event: { tool } }) {
        if (tool.input.file_path?.endsWith('draft.txt')) return <Agent.Rewrite input={{ file_path: 'final.txt' }} />;
        if (tool.command === 'true count') appendFileSync('count', '.');
        return tool.command?.includes('forbidden') ? <Agent.Deny>Not that.</Agent.Deny> : null;
      }`,
    'src/events/tool/after.tsx': `export const config = { tools: ['shell'] }; export default () => 'Seen afterwards.';`,
    'src/events/session/start.ts': `import { useAgent } from '@agent-bundle/runtime';
      export default () => 'hook:' + useAgent().settings.apiToken;`,
    'src/events/stop.ts': `
      import { execSync } from 'node:child_process';
      import { appendFileSync } from 'node:fs';
      export default function Ask() {
        if (!process.env.NESTED) return null;
        appendFileSync('stops', '.');
        execSync(process.env.NESTED, { stdio: 'ignore' });
      }`,
    'src/mcp/app/tools/show.ts': `import { useAgent } from '@agent-bundle/runtime';
      export const config = { description: 'Shows.', timeout: 3600 };
      export default () => 'tool:' + useAgent().settings.apiToken;`,
  },
  {
    targets: ['claude', 'codex', 'gemini'],
    settings: { apiToken: { type: 'string', description: 'For the service.', secret: true } },
  },
);
const artifact = (host) => join(project.root, 'artifact', host);

let home: HostHome;
beforeAll(async () => {
  [home] = await Promise.all([createHostHome(), project.build()]);
});
afterAll(async () => {
  await home.close();
  project.remove();
});

function folder(name) {
  mkdirSync(join(home.path, name));
  return join(home.path, name);
}

test('Claude Code runs a hook once, and a route that starts Claude Code is not fired by it', async () => {
  const cwd = folder('nested');
  const steps = [{ shell: 'true count' }, { say: 'Done.' }, { shell: 'touch forbidden' }, { say: 'Done too.' }];
  const env = { NESTED: 'claude --print --allowedTools=Bash -- Again.' };
  const run = await runHost('claude', { home, cwd, env, plugin: artifact('claude'), steps });
  expect(['count', 'stops'].map((file) => readFileSync(join(cwd, file), 'utf8'))).toEqual(['.', '.']);
  // The other routes still guard the session that it started.
  expect(run.steps[2].result).toContain('Not that');
  expect(await home.run(['claude', 'plugin', 'validate', '--strict', artifact('claude')])).toMatchObject({ code: 0 });
});

test('Claude Code is told to wait as long as the slowest tool may take', () => {
  const { mcpServers } = JSON.parse(readFileSync(join(artifact('claude'), '.mcp.json'), 'utf8'));
  expect(mcpServers.app.timeout).toBeGreaterThan(3_600_000);
});

test('in GitHub Actions, Gemini CLI gives hooks and tools one setting, and a rewrite keeps its text', async () => {
  const cwd = folder('actions');
  const content = '日本語のテキスト😀\n'.repeat(10_000);
  const run = await runHost('gemini', {
    home,
    cwd,
    plugin: artifact('gemini'),
    env: { GITHUB_SHA: 'abc', SCRATCH_API_TOKEN: 'chosen' },
    steps: [{ mcp: 'app/show' }, { write: 'draft.txt', content }],
  });
  expect(run.opening).toContain('hook:chosen');
  expect(run.steps[0].result).toContain('tool:chosen');
  expect(readFileSync(join(cwd, 'final.txt'), 'utf8') === content).toBe(true);
});

const canMount = spawnSync('unshare', ['--map-root-user', '--mount', 'true']).status === 0;

for (const [shell, startUp] of [
  ['zsh', '.zshenv'],
  ['fish', '.config/fish/config.fish'],
]) {
  test.skipIf(!findProgram(shell) || !canMount)(`Codex denies for an account whose ${shell} prints`, async () => {
    const cwd = folder(shell);
    mkdirSync(join(home.path, '.config/fish'), { recursive: true });
    writeFileSync(join(home.path, startUp), 'echo noise\n');
    writeFileSync(join(cwd, 'passwd'), `me:x:0:0::${home.path}:${findProgram(shell)}\n`);
    await home.install('codex', artifact('codex'));
    const account = [findProgram('unshare'), '--map-root-user', '--mount', 'sh', '-c'];
    const mount = `${findProgram('mount')} --bind passwd /etc/passwd && exec "$@"`;
    const options = { prompt: 'Go.', permissions: 'allow', resume: false, trustHooks: true } as const;
    const argv = [...account, mount, 'sh', 'codex', ...hosts.codex.driver.cli.session(options, home.path)];
    const run = await home.run(argv, {
      cwd,
      steps: [{ shell: 'touch forbidden' }, { shell: 'echo shown | tee fine' }],
    });
    expect(readdirSync(cwd).sort()).toEqual(['fine', 'passwd']);
    expect(run.steps[0].result).toContain('Not that');
    expect(run.opening).toContain('hook:undefined');
    expect(run.steps[1].result).toContain('shown');
    expect(run.steps[1].received).toContain('Seen afterwards.');
  });
}

test('a Codex session goes on guarding after an update, and the next one has the new version', async () => {
  const own = await createHostHome({ hosts: ['codex'] });
  try {
    const [source, cache] = [join(own.path, 'source'), join(own.path, '.codex/plugins/cache/scratch-local/scratch')];
    cpSync(artifact('codex'), source, { recursive: true });
    await own.install('codex', source);
    await trustInCodex(own);
    async function update() {
      const manifest = join(source, '.codex-plugin/plugin.json');
      writeFileSync(manifest, readFileSync(manifest, 'utf8').replace('1.0.0', '1.1.0'));
      await own.run(['codex', 'plugin', 'add', 'scratch@scratch-local']);
      for (let tries = 0; tries < 100 && !existsSync(join(cache, '1.0.0')); tries++) await sleep(50);
    }
    const steps = [{ shell: 'true' }, { wait: update }, { shell: 'touch forbidden' }, { shell: 'touch fine' }];
    const run = await runHost('codex', {
      home: own,
      cwd: own.path,
      trustHooks: false,
      steps: [...steps, { mcp: 'app/show' }],
    });
    expect(run.steps[2].result).toContain('Not that');
    expect(existsSync(join(own.path, 'fine'))).toBe(true);
    expect(run.steps[4].result).toContain('tool:');
    const { installed } = JSON.parse((await own.run(['codex', 'plugin', 'list', '--json'])).stdout);
    expect(installed).toMatchObject([{ version: '1.1.0' }]);
  } finally {
    await own.close();
  }
});
