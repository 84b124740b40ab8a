import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ToolListChangedNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { type DevSession, startDev } from 'agent-bundle';
import { createProject, createSandbox, events } from 'agent-bundle/test';

const says = (text: string) => `import { Agent } from '@agent-bundle/runtime';
  export default () => <Agent.Context>{${text}}</Agent.Context>;`;
const route = 'src/events/prompt/submit.tsx';
const project = createProject({ [route]: says('"one"') });
const sandbox = createSandbox({ env: { AGENT_BUNDLE_DEV: '1' } });
let dev: DevSession;

beforeAll(async () => void (dev = await startDev(project.root)));
afterAll(async () => {
  await dev.close();
  await sandbox.close();
  project.remove();
});

const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 30_000, interval: 50 });
const answer = async (event = events.promptSubmit('hi')) =>
  (await sandbox.plugin('claude', project.root).fire(event)).context;

test('with no save there is no second build', async () => {
  const quiet = createProject({ [route]: says('"one"') });
  // The watcher cannot tell a file's time from the build's start if they are closer than the disk's clock.
  await sleep(1100);
  const session = await startDev(quiet.root);
  const first = session.current();
  await sleep(1000);
  await session.close();
  quiet.remove();
  expect(session.current()).toBe(first);
});

test('a save during the first build is not missed', async () => {
  const late = createProject({
    [route]: `import { writeFileSync } from 'node:fs';
      import { word } from '../../../word.ts';
      import { root } from '../../../root.ts';
      if (word === 'early') writeFileSync(root + '/word.ts', 'export const word = "late";');
      ${says('word')}`,
    'word.ts': 'export const word = "early";',
  });
  late.write({ 'root.ts': `export const root = ${JSON.stringify(late.root)};` });
  const session = await startDev(late.root);
  const { build } = session.current().lastGood!.manifest;
  await eventually(() => session.current().lastGood!.manifest.build).not.toBe(build);
  await session.close();
  late.remove();
});

test('a save changes the answer, whether the editor writes in place or renames', async () => {
  expect(await answer()).toBe('one');
  project.write({ [route]: says('"two"') });
  await eventually(answer).toBe('two');
  project.write({ 'draft~': says('"three"') });
  renameSync(join(project.root, 'draft~'), join(project.root, route));
  await eventually(answer).toBe('three');
});

test('a broken save tells listeners its diagnostic and keeps the last good build', async () => {
  const { lastGood } = dev.current();
  const codes: string[] = [];
  const unsubscribe = dev.subscribe(({ result }) => result.ok || codes.push(result.diagnostics[0]!.code));
  project.write({ [route]: says('(') });
  await eventually(() => codes).toContain('AB1013');
  unsubscribe();
  expect(dev.current().lastGood?.manifest.build).toBe(lastGood!.manifest.build);
  expect(await answer()).toBe('three');
});

test('a missing import is mended by creating its file, also outside src', async () => {
  project.write({ [route]: `import { word } from '../../../lib/word.ts';\n${says('word')}` });
  await eventually(() => JSON.stringify(dev.current().result)).toContain("Can't resolve");
  project.write({ 'lib/word.ts': 'export const word = "four";' });
  await eventually(answer).toBe('four');
  project.write({ 'lib/word.ts': 'export const word = "five";' });
  await eventually(answer).toBe('five');
});

test('routes come and go, and the config is followed', async () => {
  project.write({ 'src/events/session/start.tsx': says('"new"') });
  await eventually(() => answer(events.sessionStart())).toBe('new');
  project.write({ 'src/events/session/start.tsx': null, 'package.json': '{ "version": "2.0.0" }' });
  await eventually(() => answer(events.sessionStart())).toBeUndefined();
  await eventually(() =>
    readFileSync(join(project.root, 'artifact/codex/.codex-plugin/plugin.json'), 'utf8'),
  ).toContain('2.0.0');
});

test('the last of a burst of saves wins', async () => {
  for (let save = 0; save <= 20; save++) {
    project.write({ [route]: says(`"save ${save}"`) });
    await sleep(15);
  }
  await eventually(answer).toBe('save 20');
});

test('a running server announces a new tool', async () => {
  const tool = `${says('"hi"')} export const config = { description: 'A tool.' };`;
  project.write({ 'src/mcp/box/tools/old.tsx': tool });
  await eventually(() => dev.current().lastGood!.manifest.servers).toHaveLength(1);
  const client = await sandbox.plugin('claude', project.root).server('box');
  const announced = new Promise((resolve) => client.setNotificationHandler(ToolListChangedNotificationSchema, resolve));
  project.write({ 'src/mcp/box/tools/new.tsx': tool });
  await announced;
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['new', 'old']);
});
