import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from '@rstest/core';
import { createHostHome, createProject, hasPostgres, runHost, startPostgres, startRelay } from 'agent-bundle/test';

// Agents introduce themselves and write to each other with shell commands that do nothing else.
const project = createProject(
  {
    'src/state.ts': `import { defineState } from '@agent-bundle/runtime/state';
      import { z } from 'zod';
      export default defineState({
        id: 'names', version: 1, lifetime: 'workspace-durable',
        schema: z.record(z.string(), z.string()), initial: {},
        events: { named: z.object({ name: z.string(), actorId: z.string() }) },
        reduce: (draft, { payload }) => void (draft[payload.name] = payload.actorId),
      });`,
    'src/events/tool/before.tsx': `import { existsSync } from 'node:fs';
      import { setTimeout as sleep } from 'node:timers/promises';
      import { Agent, agent } from '@agent-bundle/runtime';
      export const config = { tools: ['shell'] };
      export default async function Route({ event }) {
        const { actor, state, notices, defer } = await agent();
        const [, verb, name] = event.tool.command.split(' ');
        if (verb === 'iam') await state.dispatch('named', { name, actorId: actor.value.id });
        if (verb === 'tell') {
          const actorId = (await state.read()).state[name];
          await notices.publish({ recipient: { actorId }, content: <Agent.Warning>The tide is turning.</Agent.Warning> });
        }
        if (verb === 'check') {
          defer(async () => {
            while (!existsSync('go')) await sleep(10);
            return <Agent.Context>All 12 checks passed.</Agent.Context>;
          });
        }
        return null;
      }`,
    'src/mcp/office/tools/whoami.tsx': `import { agent } from '@agent-bundle/runtime';
      export const config = { description: 'Names the caller.', annotations: { readOnlyHint: true } };
      export default async function WhoAmI() {
        const { actor, state } = await agent();
        const names = Object.entries((await state.read()).state);
        const nameOf = (id) => names.find(([, actorId]) => actorId === id)?.[0];
        return \`\${nameOf(actor.value.id)}, child of \${nameOf(actor.value.parent.value)}, in \${process.cwd()}.\`;
      }`,
  },
  { notices: true, postgres: true },
);

let home;
beforeAll(
  async () => void ([home] = await Promise.all([createHostHome({ hosts: ['claude', 'codex'] }), project.build()])),
);
afterAll(() => home.close().then(project.remove));

function signal() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { give: { wait: () => open() }, await: { wait: () => opened } };
}

describe.each(['claude', 'codex'])('in real %s', (host) => {
  let run;

  beforeAll(async () => {
    const cwd = mkdtempSync(join(home.path, 'repo-'));
    await home.run(['sh', '-c', 'git init && git commit --allow-empty -m start'], { cwd });
    const log = join(cwd, '.git/agent-bundle/scratch/store/store.sqlite-wal');
    const [named, sent] = [signal(), signal()];
    run = await runHost(host, {
      home,
      cwd,
      plugin: join(project.root, 'artifact', host),
      steps: [
        { shell: 'echo iam root' },
        {
          parallel: [
            { subagent: 'sender', steps: [named.await, { shell: 'echo tell reader' }, sent.give, { shell: 'true' }] },
            {
              subagent: 'reader',
              worktree: host === 'claude',
              steps: [
                { shell: 'echo iam reader' },
                named.give,
                sent.await,
                { shell: 'true' },
                { mcp: 'office/whoami' },
              ],
            },
            { subagent: 'bystander', steps: [sent.await, { shell: 'true' }] },
          ],
        },
        { shell: 'echo check' },
        {
          // The job cannot end before this, and this comes after its hook has answered.
          async wait() {
            writeFileSync(join(cwd, 'go'), '');
            while (!readFileSync(log).includes('All 12 checks'))
              await new Promise((resolve) => setTimeout(resolve, 20));
          },
        },
        { shell: 'true' },
      ],
    });
  }, 90_000);

  test("one subagent's notice reaches only the addressed sibling", () => {
    expect(run.agent('reader').steps[3].received).toContain('> The tide is turning.');
    for (const { received } of [run, run.agent('sender'), run.agent('bystander')]) {
      expect(received).not.toContain('The tide is turning.');
    }
  });

  test("a subagent's MCP call has its actor, its parent and its directory", () => {
    const reader = run.agent('reader');
    expect(reader.steps[4].result).toContain(`reader, child of root, in ${reader.cwd}.`);
  });

  test("a deferred job's result reaches the model on a later event, without holding up its hook", () => {
    expect(run.steps[2].received).not.toContain('All 12 checks');
    expect(run.steps[4].received).toContain('> All 12 checks passed.');
  });
});

test.skipIf(!hasPostgres())(
  'real hosts in two clones share state and notices through PostgreSQL',
  async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.close);
    const relay = await startRelay(postgres, { folder: home.path });
    onTestFinished(relay.close);
    const [named, sent] = [signal(), signal()];
    async function runInClone(host, steps) {
      const cwd = mkdtempSync(join(home.path, 'clone-'));
      await home.run(['sh', '-c', 'git init && git remote add origin https://git.example/app'], { cwd });
      const plugin = join(project.root, 'artifact', host);
      return runHost(host, { home, cwd, plugin, steps, env: { SCRATCH_POSTGRES_URL: relay.url } });
    }

    const whoami = { mcp: 'office/whoami' };
    const [claude, codex] = await Promise.all([
      runInClone('claude', [{ shell: 'echo iam reader' }, named.give, sent.await, { shell: 'true' }, whoami]),
      runInClone('codex', [
        { shell: 'echo iam sender' },
        named.await,
        { shell: 'echo tell reader' },
        sent.give,
        whoami,
      ]),
    ]);
    expect(claude.steps[3].received).toContain('> The tide is turning.');
    // Each host passes the URL to its MCP server too.
    expect(claude.steps[4].result).toContain('reader, child of');
    expect(codex.steps[4].result).toContain('sender, child of');
    for (const { cwd, received, shown } of [claude, codex]) {
      expect(existsSync(join(cwd, '.git/agent-bundle'))).toBe(false);
      expect(received + shown).not.toContain(postgres.password.slice(0, 8));
    }
  },
  90_000,
);
