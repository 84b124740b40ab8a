import { describe, expect, test } from '@rstest/core';
import { run } from '../src/index.ts';
import { components, errorOf, memory, render } from './harness.ts';

describe('Let', () => {
  test('binds a value, or rendered text, and renders nothing', async () => {
    expect(await render('<Let as="n" value={1} />\n<Let as="t">\n  n is {n}\n</Let>\n[{t}]')).toBe('[n is 1]');
  });
  test('its body shares the enclosing scope', async () => {
    expect(await render('<Let as="t"><Let as="inner" value={1} /></Let>{inner}')).toBe('1');
  });
});

describe('If', () => {
  test.each([
    ['0', 'no'],
    ['""', 'no'],
    ['null', 'no'],
    ['[]', 'yes'],
    ['"0"', 'yes'],
  ])('follows the truthiness of %s', async (condition, text) => {
    expect(await render(`<If condition={${condition}}>yes<Else>no</Else></If>`)).toBe(text);
  });
  test('leaves the union of what its arms bind', async () => {
    const source = (name: string) =>
      `<If condition={0}><Let as="a" value={1} /><Else><Let as="b" value={2} /></Else></If>{${name}}`;
    expect(await render(source('b'))).toBe('2');
    expect(await errorOf(source('a'))).toMatchObject({
      kind: 'failure',
      reason: expect.stringMatching(/"a" has no value/),
    });
  });
});

describe('Switch', () => {
  const cases =
    '<Case default>other</Case><Case value="1">text</Case><Case value={1}>first</Case><Case value={1}>second</Case>';
  test.each([
    ['1', 'first'],
    ['"1"', 'text'],
    ['true', 'other'],
  ])('takes the first strict match of %s', async (value, text) => {
    expect(await render(`<Switch value={${value}}>${cases}</Switch>`)).toBe(text);
  });
  test('leaves what its case bound', async () => {
    expect(await render('<Switch value={1}><Case value={1}><Let as="a" value={5} /></Case></Switch>{a}')).toBe('5');
  });
});

describe('Each', () => {
  test('runs one File once for each of two items', async () => {
    const vfs = memory();
    expect(await render('<Each in={["a.txt", "b.txt"]} let="p"><File path={p} /></Each>', { vfs })).toBe('A\nB');
    expect(vfs.operations).toEqual([
      { op: 'read', path: 'a.txt' },
      { op: 'read', path: 'b.txt' },
    ]);
  });
  test('gives each item a fresh scope, from which only "as" escapes', async () => {
    const source =
      '<Let as="n" value={0} /><Each in={[1, 2]} let="i" as="all"><Let as="n" value={n + i} />{n}</Each>{n} {all}';
    expect(await render(source)).toBe('0 12');
  });
});

describe('Loop', () => {
  test('reaches its maximum without an error, and shares the enclosing scope', async () => {
    expect(await render('<Let as="n" value={1} /><Loop max={3}><Let as="n" value={n * 2} /></Loop>{n}')).toBe('8');
  });
  test('a later pass sees what an earlier one bound', async () => {
    const body = '<If condition={n}>{last}</If><Let as="n" value={n + 1} /><Let as="last" value={n} />';
    expect(await render(`<Let as="n" value={0} />go <Loop max={3}>${body}</Loop>`)).toBe('go 12');
  });
  test('Break ends the nearest loop at once', async () => {
    expect(await render('[<Loop max={2}>a<Loop max={9}>b<If condition={1}><Break /></If>c</Loop></Loop>]')).toBe(
      '[abab]',
    );
  });
});

describe('PrintErrors', () => {
  test('prints a failure and goes on, in the enclosing scope', async () => {
    const source =
      '<PrintErrors>\n<Each in={["x", "a.txt"]} let="p"><File path={p} /></Each>\n<Let as="n" value={1} />\n</PrintErrors>\n{n}';
    expect(await render(source)).toBe('[Error: line 2, column 35: "x" does not exist.]\nA\n1');
  });
  test('never prints into a file, or leaves an older value under the failed name', async () => {
    const vfs = memory();
    const source =
      '<Let as="t" value="old" /><PrintErrors><File path="x" as="t" /><File path="a.txt">{t}</File></PrintErrors>';
    expect(await render(source, { vfs, allow: ['read', 'write'] })).toMatch(/"x" does not exist.*"t" has no value/);
    expect(vfs.read('a.txt')).toBe('A');
  });
});

describe('Output and Return', () => {
  test('only Output renders, though the rest runs', async () => {
    expect(await render('Notes <File path="a.txt" as="a" />\n<Output>{a}</Output>\nmore\n<Output>!</Output>')).toBe(
      'A\n!',
    );
  });
  test('Return gives the value that "returns" declares', async () => {
    const source = (value: string) =>
      `---\nreturns: { type: array, items: { type: number } }\n---\n<Return value={${value}} />`;
    expect((await run(source('[1]'))).value).toEqual([1]);
    expect((await errorOf(source('["a"]'))).message).toMatch(/^line 4, column 1: The returned value does not fit/);
  });
});

describe('a Markdown component', () => {
  const library = components({
    Card: '<Let as="own" value={1} />\n**{props.title}**: <Content />',
    Maybe: '<If condition={props.when}><Content /></If>',
    Sum: '---\nreturns: number\n---\n<Return value={props.a + props.b} />',
    Broken: '\n<File path="x" />',
  });
  const options = { components: library };
  test("renders the caller's children, in the caller's scope, at Content", async () => {
    expect(await render('<Let as="own" value="mine" /><Card title="T">{own}</Card>', options)).toBe('**T**: mine');
  });
  test('does not run children that it does not show', async () => {
    expect(await render('<Maybe when={false}><File path="x" /></Maybe>', options)).toBe('');
  });
  test('"as" captures its text or its returned value, and renders nothing', async () => {
    expect(await render('<Card title="T" as="c">x</Card><Sum a={1} b={2} as="n" />{c.length} {n + 1}', options)).toBe(
      '8 4',
    );
  });
  test('a failure in it names its own file', async () => {
    expect((await errorOf('<Broken />', options)).message).toBe('Broken.md:2:1: "x" does not exist.');
  });
});

describe('Answers', () => {
  const ask = (question: string) => `<Elicit schema="string" as="a">${question}</Elicit>{a};`;
  const options = { allow: ['elicit'], elicit: async () => 'person' };
  test('answers each Elicit whose question fits a template, and leaves the rest to the person', async () => {
    const prepared = '<Answer template="Ship {?what} now?" value="ship" /><Answer value="body">Drop {?x}</Answer>';
    const questions = ['Ship v1 now?', 'Ship all\nof it now?', 'Drop it', 'Ship it later?'].map(ask).join('');
    expect(await render(`<Answers>${prepared}${questions}</Answers>`, options)).toBe('ship;ship;body;person;');
  });
  test('the nearest one wins, one without a template fits all, and they reach into components', async () => {
    const source = `<Answers><Answer value="outer" /><Answers><Ask /><Answer template="Q" value="inner" />${ask('R')}</Answers></Answers>`;
    expect(await render(source, { ...options, components: components({ Ask: ask('Q') }) })).toBe('inner;outer;');
  });
  test('a prepared answer is held to the schema', async () => {
    const { reason } = await errorOf(`<Answers><Answer value={1} />${ask('Q')}</Answers>`, options);
    expect(reason).toMatch(/^The prepared answer does not fit/);
  });
});
