import { expect, test } from '@rstest/core';
import { createTraceBuffer } from '../../wire/trace-buffer.ts';
import { originOf } from './hook.ts';
import { createScrub } from './scrub.ts';
import { createToolTracker } from './tools.ts';

function tracker(hooks) {
  const buffer = createTraceBuffer();
  const tools = createToolTracker({ hooks: { host: hooks }, servers: [] }, buffer);
  return (name, { callId, ok, command = 'ls' } = {}) => {
    const event = { name, cwd: '/', tool: { name: 'Bash', kind: 'shell', command, files: [], ok } };
    const entry = tools.hook(originOf('host', undefined, 0), { event, callId }, {}, createScrub({}));
    buffer.put(entry);
    return entry;
  };
}

test('a call is running only if a hook will see its end', () => {
  expect(tracker([{ event: 'tool/after' }])('tool/before').state).toBe('running');
  expect(tracker([{ event: 'tool/after', tools: ['edit'] }])('tool/before').state).toBe('passed');
});

test('with no call id, a call’s end revises its start, and the same command again is a new entry', () => {
  const see = tracker([]);
  const { id } = see('tool/before');
  expect(see('tool/after', { ok: false })).toMatchObject({ id, state: 'failed' });
  expect(see('tool/before').id).not.toBe(id);
});

test('calls that share an id are an entry each, one after another or at once', () => {
  const see = tracker([]);
  const idOf = (name, command) => see(name, { callId: 'call_0', command }).id;
  const [first, second] = [1, 2].map(() => [idOf('tool/before', 'ls'), idOf('tool/after', 'ls')]);
  const started = ['a', 'b'].map((command) => idOf('tool/before', command));
  expect(['a', 'b'].map((command) => idOf('tool/after', command))).toEqual(started);
  expect([first[1], second[1]]).toEqual([first[0], second[0]]);
  expect(new Set([first[0], second[0], ...started, idOf('tool/after', 'c')]).size).toBe(5);
});

test('a call that was rewritten is still one entry', () => {
  const see = tracker([]);
  const { id } = see('tool/before', { callId: 'c' });
  expect(see('tool/after', { callId: 'c', command: 'ls -l' }).id).toBe(id);
});

test('a permission request with no call id revises the call that it is about', () => {
  const see = tracker([]);
  const { id } = see('tool/before', { callId: 'c' });
  expect(see('permission/request')).toMatchObject({ id, revision: 2, state: 'asked' });
});

test('with only a hook after it, each call of an own tool is one entry, which keeps its failure', () => {
  const buffer = createTraceBuffer();
  const tools = createToolTracker({ hooks: {}, servers: [{ name: 'my-notes', tools: [{ name: 'add' }] }] }, buffer);
  const event = { name: 'tool/after', tool: { name: 'mcp__my_notes__add', kind: 'mcp', input: {}, files: [] } };
  const ids = ['first', 'second'].map((callId) => {
    const begun = tools.begin({ ...originOf('host', undefined, 0), kind: 'tool', name: 'my-notes/add', text: '{}' });
    buffer.put(tools.end(begun, { state: 'failed', output: 'No.', timings: [] }));
    const last = tools.hook(originOf('host', undefined, 0), { event, callId }, {}, createScrub({}));
    expect(last).toMatchObject({ id: begun.id, state: 'failed', output: 'No.' });
    return last.id;
  });
  expect(ids[0]).not.toBe(ids[1]);
});
