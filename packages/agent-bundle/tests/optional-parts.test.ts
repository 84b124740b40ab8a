import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { hostNames } from '@agent-bundle/hosts';
import { afterAll, beforeAll, expect, onTestFinished, test } from '@rstest/core';
import { createProject } from 'agent-bundle/test';

// What a plugin may do without: its code is only in the bundles that use it, and using it takes no cast.

/** Texts from each part's code, in every process that has some. */
const signs = {
  transcript: ['compact_boundary', 'thread_rolled_back', 'a whole number of 0'],
  model: ['agent-bundle-ask-', 'one JSON value'],
  services: ['Uncaught, in a service', 'runtime/service-keeper.cjs:'],
  database: ['PRAGMA foreign_key_check', 'A transaction cannot be async'],
  cli: ['Print the result as JSON', 'If this runs in a sandbox', 'launcher/cli.cjs:'],
  'project settings': ['leaves the repository'],
  wake: ['agent_bundle_waiter', 'The notice is no longer waiting', 'runtime/waiter.cjs:', 'runtime/waker-codex.cjs:'],
  elicit: ['cannot make a form of this schema', 'This host cannot show a form'],
};

const route = (body, rest = '') => `import { agent } from '@agent-bundle/runtime'; ${rest}
  export default async () => { ${body} };`;
const described = `export const config = { description: 'Does it.' };`;
const level = { type: 'number', description: 'How strict.', default: 1 };
const config = { targets: hostNames, notices: true };

// It has all that lies next to those parts: a state, notices, deferred work, a setting, a tool and like names.
const neighbours = {
  'src/state.ts': `import { defineState } from '@agent-bundle/runtime/state';
    import { z } from 'zod';
    export default defineState({
      id: 'levels', version: 1, lifetime: 'workspace-durable', schema: z.array(z.number()), initial: [],
      events: { added: z.number() }, reduce: (levels, { payload }) => void levels.push(payload),
    });`,
  'src/events/stop.ts': route(`const { state, settings, defer } = await agent();
    await state.dispatch('added', settings.level);
    const native = JSON.parse("{}");
    console.log(native.model, native.transcript);
    defer(async () => 'Later.');`),
  'src/mcp/app/tools/tell.ts': route(
    `await (await agent()).notices.publish({ recipient: { actorId: 'codex:b' }, content: 'Hello.' });`,
    described,
  ),
};
const plain = createProject(neighbours, { ...config, settings: { level } });
const full = createProject(
  {
    ...neighbours,
    'tsconfig.json': JSON.stringify({
      extends: resolve('tsconfig.plugin.json'),
      compilerOptions: { typeRoots: [resolve('../../node_modules/@types')] },
    }),
    'src/services/counter.ts': `export default async () => ({ count: (text: string) => text.length });`,
    'src/cli/greet.ts': `import type { CliProps } from '@agent-bundle/runtime';
      import { z } from 'zod';
      ${described}
      export const inputSchema = z.object({ times: z.int().default(1) });
      export default ({ input }: CliProps<typeof inputSchema>) => 'Hello. '.repeat(input.times);`,
    'src/mcp/app/tools/all.ts': route(
      `const { transcript, model, services, settings, defer, elicit } = await agent();
      const roles: ('user' | 'assistant' | 'tool')[] = (await transcript.messages({ last: 2 })).map(({ role }) => role);
      const text: string = await model.ask('Well?');
      const schema = z.object({ sure: z.boolean() });
      const answer = await model.ask('Sure?', { schema });
      const form = await elicit('Sure?', schema);
      // A project's zod may be a later one than the runtime's.
      void ((later: Omit<typeof schema, '_zod'> & { _zod: { version: { minor: 99 } } }) => elicit('Sure?', later));
      const sure: boolean = form.action === 'accept' ? form.value.sure : answer.sure;
      const database = await openDatabase('notes', { migrations: ['CREATE TABLE notes (size)'] });
      const row = database.prepare<{ size: number }>('SELECT size FROM notes').get();
      const sizes: number[] = [await services.counter.count(text), settings.level, row?.size ?? 0];
      defer(async () => 'Now.', { wake: true });
      // @ts-expect-error The schema has no such field.
      void answer.other;
      // @ts-expect-error The person may have declined.
      void form.value.sure;
      // @ts-expect-error It takes a text.
      await services.counter.count(1);
      // @ts-expect-error There may be no row.
      void row.size;
      return JSON.stringify([roles, sure, sizes]);`,
      `import { openDatabase } from '@agent-bundle/runtime/database'; import { z } from 'zod'; ${described}`,
    ),
  },
  { ...config, settings: { level: { ...level, project: true } } },
);

/** Every host's plugin as one text, in which each file follows its path and a colon. */
async function build(project) {
  await project.build();
  return readdirSync(join(project.root, 'artifact'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.node'))
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((file) => `${file.replaceAll('\\', '/')}:${readFileSync(file, 'latin1')}`)
    .join('\n');
}

let without, withAll;
beforeAll(async () => void ([without, withAll] = await Promise.all([plain, full].map(build))));
afterAll(() => [plain, full].forEach((project) => project.remove()));

test.each(Object.entries(signs))('only a plugin that uses it carries the code of %s', (_name, texts) => {
  const foundIn = (code) => texts.filter((text) => code.includes(text));
  expect([foundIn(without), foundIn(withAll)]).toEqual([[], texts]);
});

// These two bring in the hosts' own code, which speaks of the other parts.
test.each([
  ['transcript', 'usage()'],
  ['model', 'ask("Well?")'],
])('a plugin that uses only %s carries no other part', async (name, call) => {
  const files = { ...neighbours, 'src/events/session/end.ts': route(`await (await agent()).${name}.${call};`) };
  const project = createProject(files, { ...config, settings: { level } });
  onTestFinished(project.remove);
  const code = await build(project);
  expect(Object.keys(signs).filter((part) => signs[part].some((text) => code.includes(text)))).toEqual([name]);
});

test('each is typed with no cast', () => {
  const tsc = resolve('../../node_modules/typescript/bin/tsc');
  const { status, stdout } = spawnSync(process.execPath, [tsc], { cwd: full.root, encoding: 'utf8' });
  expect([stdout, status]).toEqual(['', 0]);
});
