import { expect, test } from '@rstest/core';
import { createTraceBuffer } from './trace-buffer.ts';

const entry = (id, revision = 1) => ({ id, revision, timings: [] });

function watch(buffer) {
  const batches = [];
  const viewer = buffer.attach((entries) => batches.push(entries.map(({ id, revision }) => `${id}@${revision}`)));
  return { batches, ...viewer };
}

test('a viewer that has not asked is sent nothing, and then only the latest revisions, in their first order', () => {
  const buffer = createTraceBuffer();
  const viewer = watch(buffer);
  for (const each of [entry('a'), entry('b'), entry('a', 3), entry('a', 2)]) {
    buffer.put(each);
    buffer.flush();
  }
  expect(viewer.batches).toEqual([]);
  viewer.pull();
  expect(viewer.batches).toEqual([['a@3', 'b@1']]);
});

test('a stopped viewer is owed no more than the buffer holds, and holds up no other', () => {
  const buffer = createTraceBuffer(3);
  const [stopped, live] = [watch(buffer), watch(buffer)];
  for (let id = 0; id < 1000; id++) {
    live.pull();
    buffer.put(entry(id));
    buffer.flush();
  }
  stopped.pull();
  stopped.pull();
  expect(stopped.batches).toEqual([['997@1', '998@1', '999@1']]);
  expect(live.batches).toHaveLength(1000);
});

test('a late viewer gets what is held, and a detached one no more', () => {
  const buffer = createTraceBuffer();
  buffer.put(entry('a'));
  const viewer = watch(buffer);
  viewer.pull();
  viewer.pull();
  viewer.detach();
  buffer.put(entry('b'));
  buffer.flush();
  expect(viewer.batches).toEqual([['a@1']]);
});
