import { describe, expect, test } from '@rstest/core';
import { createVfs, launch, memoryStore } from '../src/index.ts';
import { memory } from './harness.ts';

const DECLARED = '---\ninput: { path: in.txt }\noutput: { path: out.txt }\n---\n';
const SHOUT = `${DECLARED}<File path={input.path} as="text" /><File path="out.txt">{text.toUpperCase()}</File>done`;
const because = (file: string, reason: string) => expect.objectContaining({ file, reason });

test('the input is written before the run, and the output is given after it', async () => {
  const shout = launch(SHOUT, { inputText: 'hi' });
  expect(() => shout.outputText()).toThrow(because('output', 'unfinished'));
  expect([(await shout.closed).text, shout.outputText()]).toEqual(['done', 'HI']);
});

test('without a file system, each run has a fresh store', async () => {
  await launch(SHOUT, { inputText: 'hi' }).closed;
  expect(() => launch(SHOUT)).toThrow(because('input', 'missing'));
});

test('with one, runs share it, and a file already there satisfies a declaration', async () => {
  const vfs = memory({ 'in.txt': 'there' });
  await launch(SHOUT, { vfs }).closed;
  const idle = launch(DECLARED, { vfs });
  await idle.closed;
  expect(idle.outputText()).toBe('THERE');
});

test('the output is read before the run reports closed', async () => {
  const shout = launch(SHOUT, { inputText: 'hi' });
  await shout.closed.then(() => shout.vfs.write('out.txt', 'later'));
  expect(shout.outputText()).toBe('HI');
});

describe('the input is refused before any effect', () => {
  test.each([
    ['undeclared', '<File path="o">x</File>', 'text', true, []],
    ['missing', SHOUT, undefined, true, ['read']],
    ['store', SHOUT, 'text', false, ['write']],
  ])('as %s', (reason, document, inputText, writable, attempted) => {
    const store = memoryStore();
    const vfs = createVfs([{ at: '/', store, writable }]);
    expect(() => launch(document, { inputText, vfs })).toThrow(because('input', reason));
    expect([vfs.operations.map(({ op }) => op), store.list('')]).toEqual([attempted, []]);
  });

  test('and is not staged for a document that is refused', () => {
    const vfs = memory();
    expect(() => launch(`${DECLARED}<Nope />`, { vfs, inputText: 'x' })).toThrow(/<Nope> is not a component/);
    expect(vfs.operations).toEqual([]);
  });
});

test.each([
  ['undeclared', 'text'],
  ['missing', '---\noutput: { path: out }\n---\n'],
  ['store', '---\noutput: { path: out }\n---\n<File path="out/x">a folder is in the way</File>'],
])('a run succeeds though its output is %s', async (reason, document) => {
  const launched = launch(document);
  await launched.closed;
  expect(() => launched.outputText()).toThrow(because('output', reason));
});

test.each([
  ['fails', `${SHOUT}<File path="none" />`, undefined],
  ['is cancelled', SHOUT, AbortSignal.abort()],
])('a run that %s has no output, and none is read', async (_how, document, signal) => {
  const launched = launch(document, { inputText: 'hi', signal });
  await expect(launched.closed).rejects.toThrow();
  expect(() => launched.outputText()).toThrow(because('output', 'unfinished'));
  expect(launched.vfs.operations).not.toContainEqual({ op: 'read', path: 'out.txt' });
});
