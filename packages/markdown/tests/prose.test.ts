import { describe, expect, test } from '@rstest/core';
import { parse, run } from '../src/index.ts';
import { errorOf, refusalOf, render } from './harness.ts';

describe('prose renders as written', () => {
  test.each([
    'a < b, a <b, 1<2, x<-y, I <3 it, a <= b > c',
    'Map<K, V>, Promise<Reply>, Array<string> and <br> and <div class=x>',
    'Set <YOUR_API_KEY> and <FILE NAME> for any <T>.',
    '<https://example.com> or <Ann@example.com>',
    'Use `{x}`, `<File path="a" />` and ``a ` {b}``.',
    '```tsx\nimport a from "a";\n\n\n\n<If>{x}</Nope>\n```',
    '~~~\n{\n~~~',
    '1. ```js\n   {a\n\n   <B>\n   ```\n2. next',
    '> ```\n> {a\n>\n> ```',
    'An empty {} and a lone } stay.',
    'import the module first\nexport default settings to a file',
    '<!-- <File path="a.txt" /> {x}\n\n<Nope>\n-->\ntext',
    '| a | b |\n|---|---|\n| *1* | \\* &amp; |\n\n    indented\n\n---\n\n日本語 🎉',
  ])('%j', async (prose) => expect(await render(prose)).toBe(prose));

  test('a byte-order mark and CRLF read like a clean file', () => {
    const clean = '---\ntitle: T\n---\n# {title}\n<If condition={true}>\n  a\n</If>\n';
    expect(parse(`\uFEFF${clean.replaceAll('\n', '\r\n')}`)).toEqual(parse(clean));
  });

  test('blank lines before the frontmatter do not make it prose', async () => {
    expect(await render('\n \n---\ntitle: T\n---\n{title}')).toBe('T');
  });

  test('a backslash makes a brace or a tag text, and a comment renders nothing', async () => {
    expect(await render('\\{x\\} \\<File />\n{/* note */}\nend')).toBe('{x} <File />\nend');
  });

  test('interpolated text is never run', async () => {
    expect(await render('{args.x}', { given: { args: { x: '<File path="a.txt" /> {1}' } } })).toBe(
      '<File path="a.txt" /> {1}',
    );
  });
});

describe('layout', () => {
  test('tags leave no lines or indentation behind', async () => {
    const source = `# Files

<Glob include="*.txt" as="paths" />

<Each in={paths} let="path">
  <If condition={path === 'a.txt'}>
    - first: {path}
    <Else>
      - other: {path}
    </Else>
  </If>
</Each>

Done.
`;
    expect(await render(source)).toBe('# Files\n\n- first: a.txt\n- other: b.txt\n\nDone.');
  });

  test('an Each on its own line gives a line for each item, and in a sentence it does not', async () => {
    expect(await render('<Each in={[1, 2]} let="n">- {n}</Each>\nSo <Each in={[1, 2]} let="n">{n}</Each>.')).toBe(
      '- 1\n- 2\nSo 12.',
    );
  });

  test('a construct can continue a list', async () => {
    expect(await render('- a\n  <Each in={[1, 2]} let="n">\n    - {n}\n  </Each>\n- b')).toBe('- a\n  - 1\n  - 2\n- b');
  });

  test('an element may open in one paragraph and close in another', async () => {
    expect(await render('<If condition={1}>one\n\ntwo</If> three')).toBe('one\n\ntwo three');
  });

  test('a tag may span lines, after a list too', async () => {
    expect(await render('- a\n<Let\n  as="x"\n  value={{\n    a: "}",\n\n  }}\n/>\n{x.a}')).toBe('- a\n}');
  });
});

describe('what cannot be parsed has a line, a column and a remedy', () => {
  test.each([
    ['text\n  <If condition={1}>\nmore', /^syntax 2:3 <If> is never closed. End it with <\/If>/],
    ['<If condition={1}><Loop max={1}></If>', /^syntax 1:19 <Loop> is never closed/],
    ['a </If>', /^syntax 1:3 <\/If> closes nothing. Remove it/],
    ['Send {"a": 1} now', /^syntax 1:10 This is not an expression.*write \\\{ or put it in backticks/],
    ['an open { brace', /^syntax 1:9 .*closing brace.*write \\\{/],
    ['<File path=a.txt />', /^syntax 1:12 .*attribute value.*write \\</],
    ['{ok && <File path="a.txt" />}', /^syntax 1:8 An expression cannot hold a tag. Use <If> or <Each>/],
    ['<File path="a" path="b" />', /^syntax 1:16 "path" is given twice/],
    ['<File {...meta} />', /^syntax 1:7 Attributes cannot be spread/],
  ])('%j', async (source, refusal) => expect(await refusalOf(source)).toMatch(refusal));

  test.each([
    ['---\na: 1\nb: [\n---\n', /^line 4, column 1: The frontmatter is not valid YAML/],
    ['---\na: 1\n', /^line 1, column 1: End the frontmatter/],
    ['---\n- a\n---\n', /^line 2, column 1: Write the frontmatter as "key: value"/],
    ['---\na: 1\n---\n\n\t{1 +}', /^line 5, column 6: /],
  ])('%j', async (source, message) => expect((await errorOf(source)).message).toMatch(message));
});

test('a program is plain JSON', async () => {
  const program = parse('---\nn: 2\n---\n<Each in={[1, undefined, n].map((x) => x ?? 0)} let="x">{`${x}!`}</Each>');
  expect((await run(JSON.parse(JSON.stringify(program)))).text).toBe('1!\n0!\n2!');
});
