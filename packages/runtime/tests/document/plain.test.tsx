import { cache, cacheSignal, use, useId } from 'react';
import { expect, test } from '@rstest/core';
import fc from 'fast-check';
import { decodeDocument } from '../../src/document/decode.ts';
import { Agent } from '../../src/document/elements.ts';
import { encodeDocument } from '../../src/document/encode.ts';
import { renderDocument } from '../../src/document/render.ts';

async function render(Route, options = {}) {
  const chunks = [];
  await encodeDocument(<Route />, { write: (chunk) => chunks.push(chunk), describeError: String, ...options });
  const { write, document } = decodeDocument();
  chunks.forEach(write);
  return { document: await document, usedFlight: !Array.isArray(chunks.at(-1)) };
}

test('what a route returns reads the same with Flight and without', async () => {
  const scalar = fc.oneof(fc.string({ unit: 'binary' }), fc.double(), fc.constantFrom(null, undefined, true, '$1', ''));
  const literal = fc.oneof(scalar, fc.array(scalar));
  const names = ['Text', 'Markdown', 'Error', 'Context', 'Warning', 'Message', 'Deny', 'Ask', 'Allow', 'Continue'];
  const elements = fc.constantFrom(...names.map((name) => Agent[name]));
  const element = fc.tuple(elements, literal).map(([Element, children]) => <Element>{children}</Element>);
  await fc.assert(
    fc.asyncProperty(fc.oneof(literal, element), fc.boolean(), async (result, isAsync) => {
      const document = await renderDocument(<>{result}</>);
      expect(await render(isAsync ? async () => result : () => result)).toEqual({ document, usedFlight: false });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  [<Agent.Continue max={2}>On.</Agent.Continue>, [{ type: 'continue', text: 'On.', max: 2 }]],
  [<Agent.Deny>{Promise.resolve('No.')}</Agent.Deny>, [{ type: 'deny', text: 'No.' }]],
  [[null, <Agent.Ask key="a" />], [{ type: 'ask', text: '' }]],
])('anything more takes Flight: %#', async (result, document) => {
  expect(await render(() => result)).toEqual({ document, usedFlight: true });
});

test('hooks and the cache work in a route that needs no Flight, and its render ends', async () => {
  const word = Promise.resolve('No');
  let [runs, signal] = [0, undefined];
  const count = cache(() => ++runs);
  function Route() {
    signal = cacheSignal();
    return <Agent.Deny>{[use(word), count(), count(), typeof useId()].join(' ')}</Agent.Deny>;
  }
  expect(await render(Route)).toEqual({ document: [{ type: 'deny', text: 'No 1 1 string' }], usedFlight: false });
  expect(signal.aborted).toBe(true);
});

test('a route that returns nothing because it was stopped has still failed', async () => {
  const controller = new AbortController();
  const Route = () => new Promise((resolve) => controller.signal.addEventListener('abort', () => resolve(null)));
  setImmediate(() => controller.abort(new Error('Too late.')));
  await expect(render(Route, { signal: controller.signal })).rejects.toThrow('Too late.');
});
