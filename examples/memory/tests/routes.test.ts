import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@rstest/core';
import { events, loadPlugin } from 'agent-bundle/test';

test('a session on one host starts with what another remembered about the files at hand', async () => {
  const plugin = await loadPlugin({ providers: { focus: () => ['src/db/pool.ts'] } });
  await plugin.call('memory/remember', { text: 'Keep the pool at ten.', paths: ['src/db'] });
  await plugin.call('memory/remember', { text: 'Buttons are blue.', paths: ['src/ui'] });

  const { context } = await plugin.fire(events.sessionStart(), { host: 'gemini' });
  expect(context).toContain('Keep the pool at ten.');
  expect(context).not.toContain('Buttons are blue.');
});

const idsIn = (text) => text?.match(/(?<=^- #)\d+/gm)?.map(Number) ?? [];

test('a prompt gets what it is about, once, and again after a compaction', async () => {
  const plugin = await loadPlugin();
  await plugin.call('memory/remember', { text: 'Keep money in integer cents.', paths: ['billing'] });
  await plugin.call('memory/remember', { text: 'Use the blue buttons.', paths: ['ui'] });
  const recalled = async (prompt, caller) => idsIn((await plugin.fire(events.promptSubmit(prompt), caller)).context);

  expect(await recalled('Can you use the other one?')).toEqual([]);
  expect([await recalled('How do we store money?'), await recalled('And money again?')]).toEqual([[1], []]);
  expect(await recalled(`${'A long log. '.repeat(50_000)} Which button?`)).toEqual([2]);
  expect(await recalled('Money?', { session: 'other' })).toEqual([1]);
  await plugin.fire(events.sessionStart('compact'));
  expect(await recalled('Money?')).toEqual([1]);
});

test('any text is only text in a search', async () => {
  const plugin = await loadPlugin();
  await plugin.call('memory/remember', { text: 'Retry the queue.' });
  const odd = [
    '"',
    "'; DROP TABLE memories; --",
    'NEAR(a b)',
    'a AND',
    'NOT',
    '*',
    'words:x',
    '^-(',
    '\0',
    '\ud800',
    '🌊',
    '\u0301',
    'ำ',
  ];
  for (const text of odd) {
    expect((await plugin.call('memory/search', { query: text })).text).toBe('No memory matches.');
    expect(idsIn((await plugin.call('memory/search', { query: `${text} queue ${text}` })).text)).toEqual([1]);
    expect((await plugin.fire(events.promptSubmit(text))).errors).toEqual([]);
  }
});

test('an old memory with two common words comes before new ones with one, and a stem forgives a typo', async () => {
  const plugin = await loadPlugin();
  const many = Array.from({ length: 300 }, (_, index) => ({
    text: `${index % 2 ? 'Cache' : 'Invoice'} note ${index}.`,
  }));
  writeFileSync(
    join(plugin.cwd, 'all.json'),
    JSON.stringify([{ text: 'Cache each invoice for migrations.' }, ...many]),
  );
  await plugin.cli(['import', 'all.json']);
  expect(idsIn((await plugin.call('memory/search', { query: 'invoices cached' })).text)[0]).toBe(1);
  expect(idsIn((await plugin.call('memory/search', { query: 'migartions' })).text)).toEqual([1]);
  expect((await plugin.fire(events.promptSubmit('A note.'))).context).toBeUndefined();
});

const key = `ghp_${'a1B2'.repeat(9)}`;

test('a secret is masked in a decision and in an import, however that file was saved', async () => {
  const plugin = await loadPlugin();
  const load = (bytes) => (writeFileSync(join(plugin.cwd, 'all.json'), bytes), plugin.cli(['import', 'all.json']));
  await plugin.call('memory/remember', { text: `Push with ${key}` });
  await load(Buffer.from(`\uFEFF[{ "text": "Café ${key}" }]\r\n`, 'utf16le'));
  await load(`\uFEFF[{ "text": "Thé ${key}" }]\r\n`);
  for (const broken of ['[{', Buffer.from('[{ "text": "Crème" }]', 'latin1')]) {
    expect(await load(broken)).toMatchObject({ code: 1, stderr: expect.stringContaining('from all.json') });
  }
  const { stdout } = await plugin.cli(['search', '--json']);
  expect(JSON.parse(stdout).map(({ text }) => text)).toEqual(['Thé [secret]', 'Café [secret]', 'Push with [secret]']);
});

describe('a session that ends', () => {
  const work = [
    { role: 'user', text: `Move the queue to PostgreSQL. The token is ${key}` },
    { role: 'tool', tool: 'Bash', text: 'printed by a tool' },
    { role: 'assistant', text: 'The queue now uses SKIP LOCKED, and its tests pass on both versions.' },
  ];
  const more = [...work, { role: 'user', text: 'Add retries. '.repeat(20) }, { role: 'assistant', text: 'Added.' }];
  const stored = async (plugin) => (await plugin.call('memory/search')).text;

  test('is summed up without its secrets, for the next session', async () => {
    const plugin = await loadPlugin();
    await plugin.fire(events.sessionEnd(), { transcript: work, answers: [`Moved the queue.\nIt uses ${key}`] });
    expect(plugin.questions()).toEqual([{ text: expect.stringContaining('SKIP LOCKED') }]);
    expect(plugin.questions()[0].text).not.toMatch(/ghp_|printed by a tool/);
    const { context } = await plugin.fire(events.sessionStart(), { host: 'codex' });
    expect(context).toMatch(/session of [\d-]+\): Moved the queue. It uses \[secret\]$/);
    expect((await plugin.fire(events.sessionStart('resume'))).context).toBeUndefined();
  });

  test('costs no call if it is trivial or summaries are off, and is not stored if the model finds nothing', async () => {
    const [plugin, off] = [await loadPlugin(), await loadPlugin({ settings: { summarize: false } })];
    await plugin.fire(events.sessionEnd(), {
      transcript: [
        { role: 'user', text: 'Hi' },
        { role: 'assistant', text: 'Hello.' },
      ],
    });
    await off.fire(events.sessionEnd(), { transcript: work });
    expect([plugin.questions(), off.questions()]).toEqual([[], []]);
    await plugin.fire(events.sessionEnd(), { transcript: work, answers: ['NOTHING.'] });
    expect([plugin.questions().length, await stored(plugin)]).toEqual([1, 'No memory matches.']);
  });

  test('has one summary however often it is resumed, and none once that is forgotten', async () => {
    const plugin = await loadPlugin();
    const end = (transcript, ...answers) => plugin.fire(events.sessionEnd(), { transcript, answers });
    // With no answer, the model fails.
    await end(work);
    await end(work, 'First.');
    await end([...work, { role: 'user', text: 'Thanks.' }, { role: 'assistant', text: 'Bye.' }], 'Unasked.');
    await end(more, 'Second.');
    expect([plugin.questions().length, await stored(plugin)]).toEqual([
      3,
      expect.stringMatching(/^- #2 [^\n]*Second.$/),
    ]);

    await plugin.call('memory/forget', { id: 2 });
    await end([...more, ...work], 'Third.');
    expect([plugin.questions().length, await stored(plugin)]).toEqual([3, 'No memory matches.']);
  });
});
