import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createHostHome, createProject, createSandbox, events, runHost } from 'agent-bundle/test';

const targets = ['claude', 'codex', 'gemini'] as const;
const settings = {
  testCommand: { type: 'string', description: 'Runs **/*.test.ts.', default: 'npm test' },
  retries: { type: 'number', description: 'How often to try.', default: 2 },
  strict: { type: 'boolean', description: 'Whether warnings count.' },
  apiToken: { type: 'string', description: 'For the service.', secret: true },
  otherKey: { type: 'string', description: 'For another service.', secret: true },
};

const project = createProject(
  {
    'tsconfig.json': '{ "extends": "./base.json" }',
    'base.json': readFileSync('tsconfig.plugin.json', 'utf8'),
    'src/show.ts': `import { useAgent } from '@agent-bundle/runtime';
      export const show = (label: string) => label + Object.values(useAgent().settings).map(String).join('|') + ';';`,
    'src/events/session/start.ts': `import { show } from '../../show.js'; export default () => show('hook:');`,
    'src/mcp/app/tools/show.ts': `import { show } from '../../../show.js';
      export const config = { description: 'Shows.' }; export default () => show('tool:');`,
    'src/events/prompt/submit.ts': `import { agent, type EventProps } from '@agent-bundle/runtime';
      export default async ({ event }: EventProps<'prompt/submit'>) => {
        const { settings } = await agent();
        const retries: () => number = () => settings.retries;
        // @ts-expect-error A setting without a default may be undefined.
        const token: string = settings.apiToken;
        // @ts-expect-error There is no such setting.
        void settings.other;
        if (event.prompt === 'throw') throw new Error('Refused ' + token + ' ' + JSON.stringify({ token }));
        return event.prompt === 'retries' ? String(retries() + 1) : settings.testCommand;
      };`,
  },
  { targets, settings },
);
const sandbox = createSandbox();
beforeAll(() => project.build());
afterAll(async () => {
  await sandbox.close();
  project.remove();
});

const submit = (prompt: string, env: Record<string, string>) =>
  sandbox.plugin('codex', project.root).fire(events.promptSubmit(prompt), { env });

test('the generated types know each key, its type and whether it may be unset', () => {
  const typeRoots = resolve('../../node_modules/@types');
  const args = [resolve('../../node_modules/typescript/bin/tsc'), '--noEmit', '--typeRoots', typeRoots];
  expect(execFileSync(process.execPath, args, { cwd: project.root, encoding: 'utf8' })).toBe('');
});

test('an unset or empty variable gives the default', async () => {
  const plugin = sandbox.plugin('claude', project.root);
  const { context } = await plugin.fire(events.sessionStart(), { env: { SCRATCH_RETRIES: '' } });
  expect(context).toBe('hook:npm test|2|undefined|undefined|undefined;');
});

test('a bad value fails only the routes that read it, and is not repeated', async () => {
  const env = { SCRATCH_RETRIES: 'plenty' };
  const { message } = await submit('retries', env);
  expect(message).toContain('The setting "retries" must be a number. Correct SCRATCH_RETRIES');
  expect(message).not.toContain('plenty');
  expect((await submit('other', env)).context).toBe('npm test');
  expect((await submit('retries', { SCRATCH_RETRIES: '0' })).context).toBe('1');
});

test('a secret in an error reaches neither the host nor the log', async () => {
  const { stdout } = await submit('throw', { SCRATCH_API_TOKEN: 'hunter"2' });
  const log = readFileSync(join(sandbox.home, '.agent-bundle/scratch/log'), 'utf8');
  for (const text of [stdout, log]) {
    expect(text).toContain('Refused [secret]');
    expect(text).not.toContain('hunter');
  }
});

test('the build names each mistake in a declaration, and never a secret default', async () => {
  const broken = createProject(
    {},
    {
      settings: {
        'kebab-key': { type: 'string', description: 'x' },
        count: { type: 'number', description: 'x', default: '3' },
        token: { type: 'string', description: 'x', secret: true, default: 'hunter2' },
        kind: { type: 'strng' },
      },
    },
  );
  const { stderr } = await broken.cli('validate');
  broken.remove();
  expect(stderr.match(/AB1301/g)).toHaveLength(5);
  expect(stderr).toContain('config.settings.count.default is a string');
  expect(stderr).toContain('Did you mean "string"?');
  expect(stderr).not.toContain('hunter2');
});

describe.concurrent("hooks and tools get the same values: the host's own, then variables, then defaults", () => {
  const chosen = { testCommand: 'make check', apiToken: 's3cret' };
  /** How a person sets `chosen`: commands, each with its input. */
  const configure: Record<string, [string[], string][]> = {
    claude: [[['plugin', 'configure', 'scratch@scratch-local', '--values-stdin'], JSON.stringify(chosen)]],
    gemini: Object.entries(chosen).map(([key, value]) => [['extensions', 'config', 'scratch', key], `${value}\n`]),
  };

  test.each(targets)('%s', async (host) => {
    const home = await createHostHome({ hosts: [host] });
    try {
      await home.install(host, join(project.root, 'artifact', host));
      for (const [args, input] of configure[host] ?? []) {
        expect((await home.run([host, ...args], { input })).code).toBe(0);
      }
      const env = {
        SCRATCH_TEST_COMMAND: 'just test',
        SCRATCH_STRICT: 'false',
        SCRATCH_API_TOKEN: 'shell-token',
        SCRATCH_OTHER_KEY: 'shell-key',
      };
      const run = await runHost(host, { home, cwd: sandbox.repo, env, steps: [{ mcp: 'app/show' }] });
      const values = configure[host]
        ? 'make check|2|false|s3cret|shell-key'
        : 'just test|2|false|shell-token|shell-key';
      expect(run.opening).toContain(`hook:${values};`);
      expect(run.steps[0]!.result).toContain(`tool:${values};`);
    } finally {
      await home.close();
    }
  });
});
