import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { hostNames, runHost } from 'agent-bundle/test';
import { trustInCodex } from './codex-trust.ts';
import { cliFile, createPerson, type Person } from './person.ts';

let person: Person;

beforeAll(async () => {
  person = await createPerson(hostNames);
  await person.init();
  const route = `import { existsSync, writeFileSync } from 'node:fs';
    if (existsSync(process.env.HOME + '/broken')) throw new Error('kaput');
    export default () => writeFileSync(process.env.HOME + '/ran', '');`;
  writeFileSync(join(person.project, 'src/events/tool/before/marks.ts'), route);
  await person.succeed('install');
  await trustInCodex(person.home);
}, 240_000);
afterAll(() => person.home.close());

/** Runs a task while files of the home are changed. */
async function withFiles<T>(changes: Record<string, (text: string) => string>, task: () => Promise<T>) {
  const undos = Object.entries(changes).map(([name, change]) => {
    const file = join(person.home.path, name);
    const before = existsSync(file) ? readFileSync(file, 'utf8') : undefined;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, change(before ?? ''));
    return () => (before === undefined ? rmSync(file) : writeFileSync(file, before));
  });
  return task().finally(() => undos.forEach((undo) => undo()));
}

const merged = (settings: object) => (text: string) => JSON.stringify({ ...JSON.parse(text || '{}'), ...settings });

async function doctor(...args: string[]) {
  const { findings } = await person.json('doctor', '--cwd', person.repo, ...args);
  return findings.map(({ status, check, detail }) => `${status} ${check}: ${detail}`) as string[];
}

const faults = async (...args: string[]) => (await doctor(...args)).filter((line) => !line.startsWith('ok'));

test('doctor proves the guards of each host, and neither runs a route nor leaves a worker', async () => {
  const lines = await doctor();
  expect(lines.filter((line) => !line.startsWith('ok'))).toEqual([]);
  expect(lines.filter((line) => line.includes('guards: 2 routes loaded'))).toHaveLength(3);
  expect(existsSync(join(person.home.path, 'ran'))).toBe(false);
  expect(await person.json('stop')).toMatchObject({ stopped: 0 });
});

test("doctor and install find each host's switch for all hooks", async () => {
  const switches = {
    '.claude/settings.json': merged({ disableAllHooks: true }),
    '.codex/config.toml': (text) => text.replace('[features]', '$&\nhooks = false'),
    '.gemini/settings.json': (text) => `// A comment\n${merged({ hooksConfig: { enabled: false } })(text)}`,
  };
  await withFiles(switches, async () => {
    expect(await faults()).toEqual([
      expect.stringMatching(/^problem claude hooks: .*disableAllHooks.*\.claude\/settings\.json/),
      expect.stringMatching(/^problem codex hooks: .*features\.hooks = false.*\.codex\/config\.toml/),
      expect.stringMatching(/^problem gemini hooks: .*hooksConfig\.enabled.*\.gemini\/settings\.json/),
    ]);
    const printed = await person.succeed('install', '--host', 'claude,codex');
    expect(printed.match(/Hooks of this plugin are switched off/g)).toHaveLength(2);
  });
});

test("doctor finds a folder's switches, single hooks and profiles", async () => {
  const switches = {
    'repo/.claude/settings.local.json': merged({ disableAllHooks: true }),
    '.codex/config.toml': (text) => text.replace(/:pre_tool_use:0:0"\]/, '$&\nenabled = false'),
    '.codex/work.config.toml': () => 'features.hooks = false',
    'repo/.gemini/settings.json': merged({ hooksConfig: { disabled: ['it-s-my-plugin:BeforeTool', 'other:x'] } }),
  };
  await withFiles(switches, async () => {
    expect(await faults()).toEqual([
      expect.stringMatching(/^problem claude hooks: .*settings\.local\.json/),
      expect.stringMatching(/^problem codex hooks: .*pre_tool_use:0:0 is disabled/),
      expect.stringMatching(/^warning codex hooks: .*under --profile work/),
      expect.stringMatching(/^problem gemini hooks: .*it-s-my-plugin:BeforeTool/),
    ]);
    for (const host of ['claude', 'codex'] as const) {
      const { steps } = await runHost(host, {
        home: person.home,
        cwd: person.repo,
        steps: [{ shell: 'git push --force' }],
      });
      expect(steps[0]!.result).not.toContain('--force-with-lease');
    }
  });
});

test('a guard that denies because it is broken proves nothing, and neither does one that is never started', async () => {
  const guards = async () => (await faults('--host', 'claude')).filter((line) => line.includes('guards'));
  const artifact = "it's my plugin/artifact/claude";
  expect(await withFiles({ broken: () => '' }, guards)).toEqual([
    expect.stringMatching(/^problem .*blocks every call.*marks\.ts does not load: kaput/s),
  ]);
  expect(await withFiles({ [`${artifact}/launcher/hook.sh`]: () => 'exit 0' }, guards)).toEqual([
    expect.stringMatching(/^problem .*gives no deny/),
  ]);
});

test('an old Node first on PATH is no problem, and a shell that prints is a warning', async () => {
  const { home, project } = person;
  const files = { 'old/node': () => '#!/bin/sh\necho v21.6.0', noisy: () => 'echo hi' };
  const { stdout } = await withFiles(files, () => {
    chmodSync(join(home.path, 'old/node'), 0o755);
    const env = { PATH: join(home.path, 'old') + delimiter + home.bin, BASH_ENV: join(home.path, 'noisy') };
    return home.run([process.execPath, cliFile, 'doctor', '--host', 'codex'], { cwd: project, env });
  });
  expect(stdout).toContain(`${process.versions.node}, at ${join(home.bin, 'node')}`);
  expect(stdout).toMatch(/ok +codex guards/);
  // Only bash reads BASH_ENV.
  if (userInfo().shell?.endsWith('bash')) expect(stdout).toMatch(/warning +codex hooks .* prints as it starts/);
});
