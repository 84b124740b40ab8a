import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { toHost } from '@agent-bundle/hosts';
import { expect, onTestFinished, test } from '@rstest/core';
import { runHost, type Step } from 'agent-bundle/test';
import { cliFile, createPerson } from '../../cli/person.ts';

const server = 'it-s-my-plugin';
const route = (jsx: string) => `import { Agent } from '@agent-bundle/runtime';\nexport default () => ${jsx};`;
const tool = (jsx: string) => `${route(jsx)}\nexport const config = { description: 'A tool.' };`;
const guard = 'src/events/tool/before/no-force-push.tsx';

/** Registers the test of `install --dev`. `trust` does what the host leaves to the person. */
export function testDevInstall(target, { trust } = {}) {
  test('a running session gets each save on its next call', { timeout: 240_000 }, () => play(toHost(target), trust));
}

async function play(host, trust) {
  const person = await createPerson([host]);
  onTestFinished(person.home.close);
  const { home, project, repo } = person;
  await person.init();
  await person.succeed('install', '--dev');
  await trust?.(home);

  const dev = home.start(['node', cliFile, 'dev'], { cwd: project, timeout: 240_000 });
  const printed = () => dev.output.stdout + dev.output.stderr;
  await expect.poll(printed, { timeout: 60_000 }).toContain('Built in');
  // A build writes the launcher after the manifest.
  const lastWritten = host.module ? 'runtime/manifest.json' : 'launcher/hook.sh';
  const build = () => readFileSync(join(project, 'artifact', host.name, lastWritten), 'utf8');
  const save = (path: string, code: string, sign: () => unknown = build): Step => ({
    async wait() {
      const before = sign();
      mkdirSync(dirname(join(project, path)), { recursive: true });
      writeFileSync(join(project, path), code);
      await expect.poll(sign, { timeout: 60_000 }).not.toBe(before);
    },
  });

  const steps: Step[] = [
    { shell: 'git push --force' },
    save('src/events/tool/after.tsx', route('<Agent.Context>A new route.</Agent.Context>')),
    { shell: 'echo fine' },
    save(
      `src/mcp/${server}/tools/count-words.tsx`,
      tool('<Agent.Text>Edited tool, checks: {process.env.AGENT_BUNDLE_CHECK_STATE}</Agent.Text>'),
    ),
    { mcp: `${server}/count-words`, input: { text: 'a' } },
    save(guard, route('<Agent.Deny>An edited route.</Agent.Deny>')),
    { shell: 'echo fine' },
    save(guard, route('<broken'), () => printed().includes('AB1013')),
    { shell: 'echo fine' },
  ];
  const run = await runHost(host, { home, cwd: repo, steps, trustHooks: false, timeout: 200_000 });
  expect(run.steps[0]!.result).toContain('--force-with-lease');
  expect(run.steps[2]!.received).toContain('A new route.');
  expect(run.steps[4]!.result).toContain('Edited tool, checks: 1');
  expect(run.steps[6]!.result).toContain('An edited route');
  expect(run.steps[8]!.result).toContain('An edited route');
  expect(printed()).toContain('The last good build stays in place.');
  expect(printed()).not.toContain('install --dev');
  expect(readdirSync(join(home.path, '.agent-bundle', server, 'run'))).toHaveLength(1);

  process.kill(dev.pid, 'SIGINT');
  expect((await dev.done).code).toBe(0);
}
