import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { rootIdentity, transcriptPart } from '@agent-bundle/runtime/host';
import { afterAll, describe, expect, test } from '@rstest/core';
import fc from 'fast-check';
import { linesBackward } from '../src/common/lines-backward.ts';

// The records have the fields that the pinned hosts write. Real sessions are in agent-bundle's `talk` suite.

const folder = mkdtempSync(join(tmpdir(), 'conversation-'));
afterAll(() => rmSync(folder, { recursive: true }));
const file = join(folder, 'session.jsonl');

async function open(host, records, end = '\n') {
  const { transcript } = await import(`@agent-bundle/hosts/${host}/runtime`);
  writeFileSync(file, records.map((each) => (typeof each === 'string' ? each : JSON.stringify(each))).join('\n') + end);
  const event = { native: { hook_event_name: 'Stop', transcriptPath: file } };
  return transcriptPart({ [host]: transcript })({ host, ...rootIdentity(host, 's'), transcript: file, event });
}
const texts = async (host, records, options) =>
  (await (await open(host, records)).messages(options)).map(({ text }) => text);

const blocks = (text) => [{ type: 'text', text }];
/** By host: a record of a message, given its id and its parent's. */
const says = {
  claude: (role, text, uuid, parentUuid) => ({
    type: role,
    uuid,
    parentUuid,
    message: { role, content: blocks(text) },
  }),
  codex: (role, text) => ({ type: 'response_item', payload: { type: 'message', role, content: blocks(text) } }),
  copilot: (role, content) => ({ type: `${role}.message`, data: { content } }),
  cursor: (role, text) => ({ role, message: { content: blocks(text) } }),
  droid: (role, text) => ({ type: 'message', message: { role, content: blocks(text) } }),
  gemini: (role, text, id) => ({ id, type: role === 'user' ? role : 'gemini', content: [{ text }] }),
  pi: (role, text, id, parentId) => ({ type: 'message', id, parentId, message: { role, content: blocks(text) } }),
  qwen: (type, text, uuid, parentUuid) => ({ type, uuid, parentUuid, message: { parts: [{ text }] } }),
};
const chain = (host, ...all) =>
  all.map((text, index) =>
    says[host](index % 2 ? 'assistant' : 'user', text, `id-${index}`, index ? `id-${index - 1}` : null),
  );

test.each(['claude', 'qwen'])("%s keeps the person's words that follow a reminder", async (host) => {
  const reminder = '<system-reminder>It ends at </system-reminder> or later.</system-reminder>';
  const records = chain(host, `${reminder}\n\nFix it.`, 'Done.', reminder, 'Yes.', '<system-reminder>Cut sh');
  expect(await texts(host, records)).toEqual(['Fix it.', 'Done.', 'Yes.']);
});

test('what is no plain file has no lines', () => {
  expect([...linesBackward(folder)]).toEqual([]);
});

describe.each(Object.keys(says))('%s', (host) => {
  test('skips what is half written, unknown or no record, and reads a long line whole', async () => {
    const long = '🌊é'.repeat(100_000);
    const [one, two, three, four] = chain(host, 'one', long, 'three', 'four');
    const odd = [{ type: 'new-kind', message: 7, payload: [], data: null }, 'null', '[1]', '', '\0\0'];
    const records = [`\uFEFF${JSON.stringify(one)}\r`, two, ...odd, three, ...odd, JSON.stringify(four).slice(0, -9)];
    expect(await (await open(host, records, '')).messages()).toEqual([
      { role: 'user', text: 'one' },
      { role: 'assistant', text: long },
      { role: 'user', text: 'three' },
    ]);
  });

  test('gives as many as are asked for', async () => {
    const taken = (last) => texts(host, chain(host, 'a', 'b', 'c'), { last });
    expect([await taken(0), await taken(2), await taken(9)]).toEqual([[], ['b', 'c'], ['a', 'b', 'c']]);
    await expect(taken(-1)).rejects.toThrow('a whole number');
  });
});

describe.each(['claude', 'pi', 'qwen'])("%s's tree", (host) => {
  const undone = chain(host, 'one', 'two', 'undone', 'also undone');

  test('leaves out what was rewound', async () => {
    expect(await texts(host, [...undone, says[host]('user', 'again', 'new', 'id-1')])).toEqual(['one', 'two', 'again']);
    const fromStart = [says[host]('user', 'anew', 'new', null), says[host]('assistant', 'yes', 'next', 'new')];
    expect(await texts(host, [...undone, ...fromStart])).toEqual(['anew', 'yes']);
  });

  test('goes on past a record that is lost', async () => {
    expect(await texts(host, chain(host, 'a', 'b', 'c', 'd').with(1, '{"damaged'))).toEqual(['a', 'c', 'd']);
  });
});

test("Claude Code's parallel calls keep their results and names, and a streamed message is one", async () => {
  const part = (uuid, parentUuid, block) => ({
    type: 'assistant',
    uuid,
    parentUuid,
    message: { id: 'm', content: [block] },
  });
  const result = (uuid, parentUuid, id) => ({
    type: 'user',
    uuid,
    parentUuid,
    message: { content: [{ type: 'tool_result', tool_use_id: id, content: blocks(`result ${id}`) }] },
  });
  const transcript = await open('claude', [
    says.claude('user', '<command-message>go</command-message>\n<command-name>/go</command-name>', 'u', null),
    part('t0', 'u', { type: 'thinking', thinking: 'Hm.' }),
    part('t1', 't0', { type: 'text', text: 'Let me' }),
    part('t2', 't1', { type: 'text', text: 'Let me look.' }),
    part('a1', 't2', { type: 'tool_use', id: '1', name: 'Read' }),
    part('a2', 'a1', { type: 'tool_use', id: '2', name: 'Grep' }),
    result('r2', 'a2', '2'),
    result('r1', 'a1', '1'),
    { ...says.claude('user', 'Of another agent.', 'side', null), isSidechain: true },
  ]);
  const results = [
    { role: 'tool', text: 'result 2', tool: 'Grep' },
    { role: 'tool', text: 'result 1', tool: 'Read' },
  ];
  expect(await transcript.messages()).toEqual([
    { role: 'user', text: '/go' },
    { role: 'assistant', text: 'Let me look.' },
    ...results,
  ]);
  expect(await transcript.messages({ last: 1 })).toEqual(results.slice(1));
});

test("Codex's rollback takes away its turns", async () => {
  const rollback = (turns) => ({ type: 'event_msg', payload: { type: 'thread_rolled_back', num_turns: turns } });
  const records = [
    ...chain('codex', 'a', 'b', 'c', 'd', 'e', 'f'),
    rollback(1),
    ...chain('codex', 'g', 'h'),
    rollback(2),
  ];
  expect(await texts('codex', [...records, ...chain('codex', 'i')])).toEqual(['a', 'b', 'i']);
});

test("Gemini CLI's rewind takes away a message and all after it, however often they were written", async () => {
  const [a, b, c, d] = chain('gemini', 'a', 'b', 'c', 'd');
  const records = [a, b, b, c, d, d, { $rewindTo: c.id }, says.gemini('user', 'e', 'new')];
  expect(await texts('gemini', records)).toEqual(['a', 'b', 'e']);
});

test('a file read backward has the lines that it has forward', () => {
  const lengths = fc.array(fc.oneof(fc.nat(3), fc.integer({ min: 131_069, max: 131_074 }), fc.nat(300_000)), {
    maxLength: 5,
  });
  const property = fc.property(lengths, (sizes) => {
    const lines = sizes.map((size, index) => `${index}ab`.repeat(size).slice(0, size));
    writeFileSync(file, lines.join('\n'));
    const read = [...linesBackward(file)].map(({ bytes }) => bytes.toString());
    return read.reverse().join('\n') === lines.filter(Boolean).join('\n');
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
