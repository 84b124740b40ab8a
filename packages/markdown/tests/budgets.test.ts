import { describe, expect, test } from '@rstest/core';
import { components, errorOf, memory, refusalOf, render } from './harness.ts';

const FOREVER = '<Loop max={1e15}>{""}</Loop>';
const shielded = (source: string) => `<Loop max={3}><PrintErrors>${source}</PrintErrors></Loop><File path="a.txt" />`;
const grow = (start: string, next: string) =>
  `<Let as="x" value={${start}} /><Loop max={200}><Let as="x" value={${next}} /></Loop>`;

describe('neither PrintErrors nor a loop can swallow an exhausted budget', () => {
  test.each([
    ['steps', FOREVER, { steps: 500 }, /^The run is over the budget of 500 steps/],
    [
      'steps in callbacks',
      '{"x".repeat(999).split("").map((a, i, all) => all.some((b) => false))}',
      { steps: 5000 },
      /steps/,
    ],
    ['output', '<Loop max={99}>0123456789</Loop>', { output: 100 }, /^The output is over the budget of 100 characters/],
    ['time', FOREVER, { milliseconds: 30, steps: Infinity }, /^The run is over the budget of 30 milliseconds/],
    ['time in a model that never answers', '<Prompt>?</Prompt>', { milliseconds: 30 }, /milliseconds/],
    [
      'time in a pattern that backtracks',
      `<Glob include="${'*?'.repeat(30)}!" as="p" />`,
      { milliseconds: 50 },
      /milliseconds/,
    ],
    ['a doubling string', grow('"x"', 'x + x'), {}, /^A value is over the budget/],
    ['a doubling array', grow('[]', '[x, x]'), {}, /^A value is over the budget/],
    ['deep data', grow('[]', '[x]'), {}, /^The nesting is over the budget of 100 levels/],
    ['repeat', '{"x".repeat(1e12)}', {}, /^A value/],
    ['padding', '{"x".padEnd(1e12)}', {}, /^A value/],
    ['replaceAll', '{"x".repeat(1e5).replaceAll("x", "y".repeat(1e5))}', {}, /^A value/],
    ['join', '{"x".repeat(1e5).split("").join("y".repeat(1e5))}', {}, /^A value/],
    ['too many pieces', '{"x".repeat(2e6).split("").length}', {}, /^A value is over the budget of 1,000,000 items/],
    ['too many matches', '{"x".repeat(2e6).replaceAll("x", "y").length}', {}, /1,000,000 items/],
    ['too many items', grow('[0]', '[...x, ...x]'), {}, /1,000,000 items/],
    ['a search', '{"a".repeat(4e5).lastIndexOf("a".repeat(1e5) + "b")}', {}, /^A search/],
    ['a split', '{"a".repeat(4e5).split("a".repeat(1e5) + "b" + "a".repeat(999))}', {}, /^A search/],
    ['patterns', '<Glob include={"x".repeat(1e5).split("")} as="p" />', {}, /^"include" is over the budget of 1,000/],
    ['a component that calls itself', '<Again />', {}, /^The nesting/],
  ])('%s', async (_what, source, budgets, reason) => {
    const vfs = memory({ 'a.txt': '', ['n'.repeat(100)]: '' });
    const prompt = () => new Promise<string>(() => {});
    const options = { vfs, budgets, prompt, allow: ['read', 'prompt'], components: components({ Again: '<Again />' }) };
    expect(await errorOf(shielded(source), options)).toMatchObject({
      kind: 'budget',
      reason: expect.stringMatching(reason),
    });
    expect(vfs.operations.filter(({ op }) => op === 'read')).toEqual([]);
  });
});

describe('cancelling ends the run', () => {
  test('in a busy loop', async () => {
    const options = { signal: AbortSignal.timeout(10), budgets: { steps: Infinity, milliseconds: 50_000 } };
    expect(await errorOf(shielded(FOREVER), options)).toMatchObject({ kind: 'cancelled' });
  });
  test('and stops the work that it waits for', async () => {
    const controller = new AbortController();
    const signals: AbortSignal[] = [];
    const prompt = ({ signal }: { signal: AbortSignal }) => (
      signals.push(signal),
      controller.abort(),
      new Promise<string>(() => {})
    );
    const error = await errorOf(shielded('<Prompt>?</Prompt>'), {
      signal: controller.signal,
      prompt,
      allow: ['read', 'prompt'],
    });
    expect([error.kind, signals.map(({ aborted }) => aborted)]).toEqual(['cancelled', [true]]);
  });
});

test.each([
  ['size', 'x'.repeat(200_000), /^budget .* The document is over the budget of 200,000 characters/],
  ['elements', '<PrintErrors>'.repeat(200), /^budget 1:1301 The nesting/],
  ['brackets', `{${'['.repeat(50_000)}${']'.repeat(50_000)}}`, /^budget 1:1 The nesting/],
  ['operators', `{${'1+'.repeat(50_000)}1}`, /^budget 1:\d+ The nesting/],
  ['braces', `{[${'{},'.repeat(50_000)}]}`, /^budget 1:1 .*too many braces/],
])('too large a text is refused before it runs: %s', async (_what, source, refusal) => {
  expect(await refusalOf(source)).toMatch(refusal);
});

describe('sections', () => {
  const source = '# One\n<Each in={["a"]} let="x">\n## File {x}\n</Each>\n<Let as="t">\n# Captured\n</Let>\n';
  test('are announced as they render', async () => {
    const sections: string[] = [];
    await render(`${source}\n### Last ###`, { onSection: (title) => sections.push(title) });
    expect(sections).toEqual(['One', 'File a', 'Last']);
  });
  test('an error names the one that was last entered', async () => {
    const skipped = '<If condition={false}>\n# Skipped\n</If>\n';
    expect((await errorOf(`${source}${skipped}<File path="x" />`)).message).toBe(
      'line 11, column 1, in section "File a": "x" does not exist.',
    );
    expect(await errorOf(source + FOREVER, { budgets: { steps: 99 } })).toMatchObject({ section: 'File a' });
  });
});
