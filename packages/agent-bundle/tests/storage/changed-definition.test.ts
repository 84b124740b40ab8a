import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';

const stateOf = ({
  head = "id: 'notes', version: 1, lifetime: 'workspace-durable'",
  fields = '',
  initial = '',
  check = '',
}) => ({
  'src/state.ts': `import { defineState } from '@agent-bundle/runtime/state';
    import { z } from 'zod';
    export default defineState({
      ${head}, schema: z.object({ notes: z.array(z.string()), ${fields} })${check}, initial: { notes: [], ${initial} },
      events: { noted: z.string() }, reduce: (draft, { payload }) => void draft.notes.push(payload),
    });`,
});

const route = `import { Agent, agent } from '@agent-bundle/runtime';
  export default async ({ event }) => {
    const { state } = await agent();
    const latest = event.prompt === 'read' ? await state.read() : await state.dispatch('noted', event.prompt);
    return <Agent.Context>Notes: {latest.state.notes.join()}.</Agent.Context>;
  };`;

const project = createProject({ ...stateOf({}), 'src/events/prompt/submit.tsx': route }, { targets: ['claude'] });
const lockOf = () => readFileSync(join(project.root, 'state.lock.json'), 'utf8');
let firstLock;
beforeAll(async () => {
  await project.build();
  firstLock = lockOf();
});
afterAll(() => project.remove());

async function build(definition, lock = firstLock) {
  project.write({ ...stateOf(definition), 'state.lock.json': lock });
  return project.cli('build');
}

test('a changed id or lifetime is a build error, and a warning if it ships, until `formerly` carries the state over', async () => {
  const sandbox = createSandbox();
  onTestFinished(() => sandbox.close());
  const say = (prompt) => sandbox.plugin('claude', project.root).fire(events.promptSubmit(prompt));
  await say('old');

  const head = "id: 'memos', version: 1, lifetime: 'user-durable'";
  const formerly = "formerly: { id: 'notes', lifetime: 'workspace-durable' }";
  expect((await build({ head })).stderr).toMatch(new RegExp(`AB1032.*Add ${formerly}`, 's'));
  await build({ head }, null);
  expect((await say('read')).message).toMatch(
    new RegExp(`earlier state "notes" is kept in ${sandbox.repo}.*${formerly}`),
  );

  expect((await build({ head: `${head}, ${formerly}` })).code).toBe(0);
  expect(await say('new')).toMatchObject({ context: 'Notes: old,new.', message: undefined });
}, 120_000);

test.each([
  [{ fields: 'owner: z.string()', initial: "owner: ''" }, 'state.owner is now required'],
  [{ check: '.refine(({ notes }) => notes.length > 0)', initial: "notes: ['a']" }, 'it refuses their initial state'],
  [
    { head: "id: 'notes', version: 3, lifetime: 'workspace-durable', migrations: { 3: (old) => old }" },
    'no migrations[2]',
  ],
])('with no earlier artifact, %j needs a migration', async (definition, cause) => {
  rmSync(join(project.root, 'artifact'), { recursive: true, force: true });
  const { stderr } = await build(definition);
  expect(stderr).toContain('AB1032');
  expect(stderr).toContain(cause);
  expect(lockOf()).toBe(firstLock);
});

test('an optional field builds and is remembered after it is dropped, and a migration starts the record afresh', async () => {
  for (const fields of ['due: z.string().optional()', ''])
    expect((await build({ fields }, fields ? firstLock : lockOf())).code).toBe(0);
  const fields = 'due: z.number().optional()';
  expect((await build({ fields }, lockOf())).stderr).toContain('state.due no longer takes every string');
  const head = "id: 'notes', version: 2, lifetime: 'workspace-durable', migrations: { 2: ({ notes }) => ({ notes }) }";
  expect((await build({ fields, head }, lockOf())).code).toBe(0);
  expect(JSON.parse(lockOf())).toMatchObject({ version: 2, schemas: [{ properties: { due: { type: 'number' } } }] });
}, 120_000);
