import { Suspense } from 'react';
import { describe, expect, test } from '@rstest/core';
import { decodeDocument } from '../../src/document/decode.ts';
import { Agent } from '../../src/document/elements.ts';
import { encodeDocument } from '../../src/document/encode.ts';
import { jsx } from '../../src/document/jsx.ts';
import { renderDocument } from '../../src/document/render.ts';

const tick = () => new Promise((resolve) => setImmediate(resolve));
const Hang = () => new Promise(() => {});
function Throw() {
  throw new Error('Boom.');
}
async function Late({ children }) {
  await tick();
  return children;
}

describe('a document', () => {
  test('is flat and in source order, whichever part is ready first', async () => {
    const tree = (
      <>
        <Late>
          <Agent.Context>First.</Agent.Context>
        </Late>
        {[null, false, 'Count: ', 0]}
        <Agent.Continue max={3}>Again.</Agent.Continue>
      </>
    );
    expect(await renderDocument(tree)).toEqual([
      { type: 'context', text: 'First.' },
      { type: 'text', text: 'Count: 0' },
      { type: 'continue', text: 'Again.', max: 3 },
    ]);
  });

  test('reads nested text as lines, and keeps a nested decision apart', async () => {
    const tree = (
      <Agent.Context>
        <Agent.Text>Found:</Agent.Text>
        <Agent.Deny>No.</Agent.Deny>
        <Agent.Json value={[1]} />
      </Agent.Context>
    );
    expect(await renderDocument(tree)).toEqual([
      { type: 'context', text: 'Found:\n[1]' },
      { type: 'deny', text: 'No.' },
    ]);
  });

  test('carries a long value with a BOM and half a surrogate pair unchanged', async () => {
    const value = `\uFEFF${'x'.repeat(5000)}\uD83D`;
    expect(await renderDocument(<Agent.Result value={value}>Done.</Agent.Result>)).toEqual([
      { type: 'text', text: 'Done.' },
      { type: 'result', value },
    ]);
  });

  test('carries bytes as base64', async () => {
    expect(await renderDocument(<Agent.Image data={Uint8Array.of(1, 2, 3)} mimeType="image/png" />)).toEqual([
      { type: 'image', data: 'AQID', mimeType: 'image/png' },
    ]);
  });

  test('holds what a synchronous generator returns', async () => {
    function* Route() {
      yield <Agent.Context>Looked.</Agent.Context>;
      return <Agent.Deny>No.</Agent.Deny>;
    }
    expect((await renderDocument(jsx(Route, {}))).map(({ type }) => type)).toEqual(['context', 'deny']);
  });

  test.each([
    ['<div> is not part of a document', <div key="a">Hello.</div>],
    ['A plain object is not part of a document', { decision: 'deny' }],
  ])('is refused: %s', async (cause, tree) => {
    await expect(renderDocument(tree)).rejects.toThrow(cause);
  });
});

describe('progress', () => {
  test('is reported while the route still runs, and is no part of its document', async () => {
    let hear;
    const heard = new Promise((resolve) => (hear = resolve));
    async function* Route() {
      yield <Agent.Progress completed={1}>Half.</Agent.Progress>;
      const { completed, text } = await heard;
      yield `Heard ${completed}: ${text}`;
    }
    expect(await renderDocument(<Route />, hear)).toEqual([{ type: 'text', text: 'Heard 1: Half.' }]);
  });

  test('may be a Suspense fallback', async () => {
    const heard = [];
    const tree = (
      <Suspense fallback={<Agent.Progress>Wait.</Agent.Progress>}>
        <Late>Done.</Late>
      </Suspense>
    );
    expect(await renderDocument(tree, ({ text }) => heard.push(text))).toEqual([{ type: 'text', text: 'Done.' }]);
    expect(heard).toEqual(['Wait.']);
  });
});

describe('a render that fails', () => {
  async function failure(children, options = {}) {
    const refusals = [];
    const { write, document } = decodeDocument(({ refusal }) => refusal && refusals.push(refusal));
    await encodeDocument(children, { write, describeError: (error) => `Told: ${error.message}`, ...options });
    return { refusals, error: await document.catch(({ message }) => message) };
  }

  test('ends at once with the described error, though a sibling hangs', async () => {
    expect(await failure([<Hang key="a" />, <Throw key="b" />])).toEqual({ refusals: [], error: 'Told: Boom.' });
  });

  test('ends with the reason of its signal', async () => {
    const controller = new AbortController();
    const failing = failure(<Hang />, { signal: controller.signal });
    controller.abort(new Error('Too late.'));
    expect((await failing).error).toBe('Told: Too late.');
  });

  test('has announced a deny whose own reason throws, with the text that needs no component', async () => {
    const tree = (
      <Agent.Deny>
        Rule {7}. <Throw />
      </Agent.Deny>
    );
    expect(await failure(tree, { decides: true })).toEqual({
      refusals: [{ type: 'deny', text: 'Rule 7. ' }],
      error: 'Told: Boom.',
    });
  });

  test('waits for a deny that comes after the error, where it may decide', async () => {
    const tree = (
      <>
        <Throw />
        <Late>
          <Agent.Deny>No.</Agent.Deny>
        </Late>
        <Hang />
      </>
    );
    expect((await failure(tree, { decides: true })).refusals).toEqual([{ type: 'deny', text: 'No.' }]);
  });
});
