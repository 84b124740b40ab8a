import { describe, expect, test } from '@rstest/core';
import { launch } from '../src/index.ts';
import { components, errorOf, memory, refusalOf, render } from './harness.ts';

const WRITE = '<File path="o">x</File>';
const library = components({ Box: '<Content />', Saver: WRITE, Peek: '{secret}' });

describe('a withheld component refuses the whole text', () => {
  test.each([
    ['an arm that is never taken', `<If condition={false}>\n${WRITE}</If>`],
    ['an Else that is never taken', `<If condition={true}><Else>\n${WRITE}</Else></If>`],
    ['a case that never matches', `<Switch value={1}><Case value={2}>\n${WRITE}</Case></Switch>`],
    ['an Each over nothing', `<Each in={[]} let="x">\n${WRITE}</Each>`],
    ['a Loop after its Break', `<Loop max={1}><Break />\n${WRITE}</Loop>`],
    ['PrintErrors', `<PrintErrors>\n${WRITE}</PrintErrors>`],
    ['a Let', `<Let as="x">\n${WRITE}</Let>`],
    ['an Answer', `<Answers><Answer value={1}>\n${WRITE}</Answer></Answers>`],
    ["a component's children", `<Box>\n${WRITE}</Box>`],
  ])('from %s', async (_where, source) => {
    expect(await refusalOf(source, { components: library })).toBe(
      'component 2:1 <File> with a body is not admitted: it needs "write", which is not allowed here. <File path="a.txt" /> gives the text of a file.',
    );
  });

  test("from a component's own file", async () => {
    const vfs = memory();
    const error = await errorOf('<File path="a.txt" /><Saver />', { vfs, components: library });
    expect(error).toMatchObject({ kind: 'component', file: 'Saver.md', line: 1, column: 1 });
    expect(vfs.operations).toEqual([]);
  });

  test.each([
    [
      '<Prompt>hi</Prompt>',
      'component 1:1 <Prompt> is not admitted: it needs "prompt", which is not allowed here. Admitted: File, Glob, Json, Code.',
    ],
    [
      'a <Shell />',
      'component 1:3 <Shell> is not a component here. Admitted: File, Glob, Json, Code. Constructs: Let, If, ',
    ],
  ])('and says what is admitted: %s', async (source, refusal) => expect(await refusalOf(source)).toContain(refusal));
});

describe('admission is by name and form', () => {
  test('a name admits only that component, and only to read', async () => {
    expect(await render('<File path="a.txt" /><File path="b.txt" />', { allow: ['File'] })).toBe('AB');
    expect(await refusalOf('<Glob include="*" as="p" />', { allow: ['File'] })).toMatch(/^component 1:1 <Glob> is not/);
    expect(await refusalOf(WRITE, { allow: ['File'] })).toMatch(/^component 1:1 <File> with a body/);
  });
  test('writing does not admit reading', async () => {
    expect(await errorOf('<File path="a.txt" />', { allow: ['write'] })).toMatchObject({ kind: 'component' });
  });
  test('frontmatter can narrow what is allowed, and never widen it', async () => {
    expect(await errorOf(`---\nallow: [write]\n---\n${WRITE}`)).toMatchObject({ kind: 'component', line: 4 });
    expect(await errorOf('---\nallow: []\n---\n<File path="a.txt" />')).toMatchObject({ kind: 'component', line: 4 });
  });
});

test.each([
  ['<Else>x</Else>', /^structure 1:1 <Else> can only stand directly inside <If>/],
  ['<If condition={1}><Else>a</Else><Else>b</Else></If>', /^structure 1:33 An <If> can have only one <Else>/],
  ['<If condition={1}>a<Else />b</If>', /^structure 1:20 <Else> needs a body/],
  ['<If>a</If>', /^structure 1:1 <If> needs "condition"/],
  ['<If condition="1 > 2">a</If>', /^structure 1:5 "condition" takes an expression in braces/],
  ['<Case default>x</Case>', /^structure 1:1 <Case> can only stand directly inside <Switch>/],
  ['<Switch value={1}>{1}<Case default>x</Case></Switch>', /^structure 1:19 A <Switch> can hold only <Case>/],
  ['<Switch value={1}><Case>x</Case></Switch>', /^structure 1:19 <Case> needs either/],
  ['<Switch value={1}><Case default /><Case default /></Switch>', /^structure 1:35 .*only one <Case default>/],
  ['<Each in={[]} let="x" of={1}>a</Each>', /^structure 1:23 <Each> has no attribute "of"/],
  ['<Each in={[]} let={1}>a</Each>', /^structure 1:15 "let" takes a name in quotes/],
  ['<Let as="x" value={1}>a</Let>', /^structure 1:1 <Let> needs either/],
  ['<Loop>a</Loop>', /^structure 1:1 <Loop> needs "max"/],
  ['<Loop max="3">a</Loop>', /^structure 1:7 "max" must be a whole number/],
  ['<Each in={[]} let="x"><Break /></Each>', /^structure 1:23 <Break \/> can only stand inside a <Loop>/],
  [
    '<Loop max={1}><Box><Break /></Box></Loop>',
    /^structure 1:20 <Break \/> cannot end a <Loop> from inside a component/,
  ],
  ['<If condition={1}><Output>a</Output></If>', /^structure 1:19 <Output> can only stand at the top level/],
  ['<Box><Return value={1} /></Box>', /^structure 1:6 <Return> can only stand at the top level/],
  ['<Return value={1} />', /^structure 1:1 <Return> needs "returns"/],
  ['<Content />', /^structure 1:1 <Content \/> can only stand in a component's own file/],
  ['<Answer value={1} />', /^structure 1:1 <Answer> can only stand directly inside <Answers>/],
  ['<Glob include="*" />', /^structure 1:1 <Glob> needs "as"/],
  ['<Glob include="*" as="p">a</Glob>', /^structure 1:1 <Glob> takes no body/],
])('a misused construct is refused: %s', async (source, refusal) => {
  expect(await refusalOf(source, { components: library })).toMatch(refusal);
});

describe('a binding that cannot exist is refused', () => {
  const LET = '<Let as="x" value={1} />';
  test.each([
    ['after an Each', `<Each in={[1]} let="i">${LET}</Each>\n{x}`],
    ["as an Each's item", '<Each in={[1]} let="x">.</Each>\n{x}'],
    ['in the other arm', `<If condition={1}>${LET}<Else>\n{x}</Else></If>`],
    ['in another case', `<Switch value={1}><Case value={1}>${LET}</Case><Case default>\n{x}</Case></Switch>`],
    ["after a component's children", `<Box>${LET}</Box>\n{x}`],
  ])('%s', async (_where, source) => {
    expect(await refusalOf(source, { components: library })).toMatch(
      /^structure 2:2 "x" is not bound here. It was bound in/,
    );
  });
  test.each([
    ['before it is made', `{x}${LET}`, /^structure 1:2 "x" is not bound/],
    ['in the children of the component that makes it', '<Box as="x">{x}</Box>', /^structure 1:14 "x" is not bound/],
    [
      "in an answer's template",
      '<Answers><Answer template={x} value={1} /></Answers>',
      /^structure 1:28 "x" is not bound/,
    ],
    ['when it is misspelt', '<Let as="files" value={1} />{fils}', /^structure 1:30 .*Did you mean "files"/],
    ['when this use does not give it', '{event}', /^structure 1:2 "event" is not bound/],
  ])('%s', async (_where, source, refusal) =>
    expect(await refusalOf(source, { components: library })).toMatch(refusal),
  );

  test("in a component, which does not see its caller's", async () => {
    const error = await errorOf('<Let as="secret" value={1} /><Peek />', { components: library });
    expect(error).toMatchObject({ kind: 'structure', file: 'Peek.md' });
  });
});

describe.each(['input', 'args', 'event', 'meta', 'props', 'Each', 'class', 'undefined'])('"%s" is reserved', (name) => {
  test('in the body', async () => {
    const reason = `"${name}" is reserved. Choose another name.`;
    expect(await refusalOf(`<Let as="${name}" value={1} />`)).toBe(`structure 1:6 ${reason}`);
    expect(await refusalOf(`<Each in={[]} let="${name}">.</Each>`)).toBe(`structure 1:15 ${reason}`);
    expect(await refusalOf(`<Json value={1} as="${name}" />`)).toBe(`structure 1:17 ${reason}`);
  });
  test('in the frontmatter', () => {
    const vfs = memory();
    expect(() => launch(`---\ntitle: x\n${name}: 1\n---\n<File path="a.txt" />`, { vfs })).toThrow(
      `line 3, column 1: "${name}" is reserved`,
    );
    expect(vfs.operations).toEqual([]);
  });
});

test('a parameter cannot take a reserved name either', async () => {
  expect(await refusalOf('{[].map((meta) => 1)}')).toMatch(/^structure 1:10 "meta" is reserved/);
});

test.each([
  ['allow: [raed]', /"allow" takes read, write, prompt, elicit or a component's name, not "raed". Did you mean "read"/],
  ['returns: number', /"returns" needs a <Return/],
  ['output: { path: ../x }', /"output" is reserved for declaring a file in the run's store/],
  ['config: {}', /"config" has no meaning here/],
])('a bad declaration is refused: %s', (line, message) => expect(() => launch(`---\n${line}\n---\n`)).toThrow(message));

test.each([
  ['<File path="a.txt"></File>', /^structure 1:1 An empty body would empty the file. To read, write <File … \/>/],
  ['<File path="a.txt">\n</File>', /^structure 1:1 An empty body/],
  [
    '<Let as="dir" value="src" />\n<Glob include="{dir}/*" as="p" />',
    /^structure 2:7 \{dir\} is only text.*`…\$\{dir\}…`/,
  ],
  ['<File path="${meta.name}.txt">x</File>', /^structure 1:7 \{meta.name\} is only text/],
])('a slip that would silently do something else is refused: %j', async (source, refusal) => {
  expect(await refusalOf(source, { allow: ['read', 'write'] })).toMatch(refusal);
});
