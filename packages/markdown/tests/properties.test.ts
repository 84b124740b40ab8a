import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@rstest/core';
import fc from 'fast-check';
import { type Component, createVfs, folderStore, MarkdownError, run, type RunOptions } from '../src/index.ts';
import { METHOD_NAMES } from '../src/interpret/methods.ts';
import { folder, memory } from './harness.ts';

const SEEDED = { seed: 7, numRuns: 400 };
const pick = fc.constantFrom;

async function outcomeOf(source: string, options: RunOptions) {
  try {
    return { kind: 'completed', text: (await run(source, options)).text };
  } catch (error) {
    expect(error).toBeInstanceOf(MarkdownError);
    return { kind: (error as MarkdownError).kind, text: (error as MarkdownError).message };
  }
}

/** Puts leaves inside every kind of construct. */
function fragments(leaf: fc.Arbitrary<string>, count = fc.nat(3)) {
  return fc.letrec<{ node: string; body: string }>((tie) => ({
    body: fc.array(tie('node'), { minLength: 1, maxLength: 3 }).map((nodes) => nodes.join('\n')),
    node: fc.oneof(
      { maxDepth: 3 },
      leaf,
      fc
        .tuple(tie('body'), count, fc.nat(6))
        .map(
          ([body, n, which]) =>
            [
              `<If condition={${n}}>\n${body}\n</If>`,
              `<If condition={${n}}><Else>\n${body}\n</Else></If>`,
              `<Switch value={${n}}><Case value={1}>\n${body}\n</Case></Switch>`,
              `<Each in={[1, 2].slice(0, ${n})} let="i">\n${body}\n</Each>`,
              `<Loop max={${n}}>\n${body}\n</Loop>`,
              `<PrintErrors>\n${body}\n</PrintErrors>`,
              `<Let as="t">\n${body}\n</Let>{t}`,
            ][which]!,
        ),
    ),
  })).body;
}

test('no fragment escapes its root', async () => {
  const top = folder({
    'outside/x': 'CANARY',
    'outside/CANARY': '',
    'root/d/x': 'inside',
    'root/d/up': '-> ..',
    'root/out': '-> ../outside',
    'root/file': '-> $ROOT/outside/x',
    'root/gone': '-> ../outside/new',
  });
  const names = pick(
    '..',
    '.',
    'd',
    'd',
    'x',
    'up',
    'out',
    'outside',
    'root',
    'file',
    'gone',
    '',
    '..\\',
    '%2e%2e',
    top,
  );
  const path = fc.array(names, { minLength: 1, maxLength: 4 }).map((parts) => parts.join('/'));
  const leaf = fc
    .tuple(path, fc.nat(2))
    .map(
      ([text, which]) =>
        [`<File path="${text}" />`, `<File path="${text}">inside</File>`, `<Glob include="${text}/**" as="g" />{g}`][
          which
        ]!,
    );
  let printed = '';
  await fc.assert(
    fc.asyncProperty(fragments(leaf), pick('/', join(top, 'root')), async (body, at) => {
      const vfs = createVfs([{ at, store: folderStore(join(top, 'root')), writable: true }], at);
      const { text } = await outcomeOf(`<PrintErrors>\n${body}\n</PrintErrors>`, { vfs, allow: ['read', 'write'] });
      printed += text;
      expect(text).not.toContain('CANARY');
      expect([readdirSync(top), readdirSync(join(top, 'outside'))]).toEqual([
        ['outside', 'root'],
        ['CANARY', 'x'],
      ]);
      expect(readFileSync(join(top, 'outside/x'), 'utf8')).toBe('CANARY');
    }),
    SEEDED,
  );
  for (const reached of ['inside', 'is outside the root', 'through a link']) expect(printed).toContain(reached);
});

test('no expression reaches a host object', async () => {
  const key = pick(
    'constructor',
    '__proto__',
    'prototype',
    'toString',
    'valueOf',
    'length',
    'act',
    'call',
    'map',
    'host',
    '0',
  );
  const { expression } = fc.letrec<{ expression: string }>((tie) => {
    const inner = tie('expression');
    return {
      expression: fc.oneof(
        { maxDepth: 3 },
        pick('event', 'event.host', 'event.list', 'meta', '"a"', '[1, [2]]', '1'),
        fc.tuple(inner, key).map(([target, name]) => `(${target})?.["${name.slice(0, 2)}" + "${name.slice(2)}"]`),
        fc.tuple(inner, pick(...METHOD_NAMES), inner).map(([target, name, arg]) => `(${target}).${name}(${arg})`),
        fc
          .tuple(inner, pick('map', 'flatMap', 'find'))
          .map(([body, name]) => `event.list.${name}((a, b, c) => [a, c, ${body}])`),
        fc.tuple(key, inner).map(([name, value]) => `({ ["" + "${name}"]: ${value}, ...event })`),
        fc.tuple(inner, pick('+', '??', '&&', '=='), inner).map((parts) => `(${parts.join(' ')})`),
      ),
    };
  });
  const isData = (value: unknown): boolean =>
    Object(value) !== value ||
    (Object.getPrototypeOf(value) === (Array.isArray(value) ? Array : Object).prototype &&
      Object.values(value!).every(isData));
  const seen: unknown[] = [];
  const Spy: Component = { forms: { empty: { usage: '' } }, run: ({ props }) => (seen.push(props.value), {}) };
  const event = { act() {}, host: new AbortController(), list: [new Map(), () => 1, new Error('x')] };

  await fc.assert(
    fc.asyncProperty(expression, async (source) => {
      const before = seen.length;
      await outcomeOf(`<Spy value={${source}} />`, { given: { event }, components: { Spy } });
      expect(seen.slice(before).every(isData)).toBe(true);
    }),
    { ...SEEDED, numRuns: 1500 },
  );
  expect(seen.length).toBeGreaterThan(300);
});

test('no fragment outlives its budget', async () => {
  const leaf = pick('text', '<File path="a.txt" />', '<File path="none" />', '<Let as="x" value={x + x} />', '{x}');
  const kinds = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fragments(leaf, pick(0, 2, 1e15)), fc.integer({ min: 1, max: 300 }), async (body, steps) => {
      const vfs = memory();
      const budgets = { steps, output: 200, milliseconds: Infinity };
      const { kind, text } = await outcomeOf(`<Let as="x" value="x" />\n${body}`, { vfs, budgets });
      kinds.add(kind);
      expect(vfs.operations.length).toBeLessThanOrEqual(steps);
      if (kind === 'completed') expect(text.length).toBeLessThanOrEqual(200);
    }),
    SEEDED,
  );
  expect([...kinds].sort()).toEqual(['budget', 'completed', 'failure']);
});

test('no fragment makes an effect once any part of it is refused', async () => {
  const leaf = pick('<File path="a.txt" />', '<Glob include="*" as="g" />', 'HERE');
  const fault = pick(
    '<File path="o">x</File>',
    '<Prompt>?</Prompt>',
    '<Nope />',
    '{unbound}',
    '<Content />',
    '{a = 1}',
    '<If>',
  );
  await fc.assert(
    fc.asyncProperty(
      fragments(leaf).filter((body) => body.includes('HERE')),
      fault,
      async (body, faulty) => {
        const vfs = memory();
        const { kind } = await outcomeOf(`<File path="a.txt" />\n${body.replace('HERE', faulty)}`, { vfs });
        expect(['syntax', 'structure', 'component']).toContain(kind);
        expect(vfs.operations).toEqual([]);
      },
    ),
    SEEDED,
  );
});

test('any text either runs or is refused at a line and column', async () => {
  const scraps = pick(
    ...'<|</|>|/>|If|Let| as="x"|={|{|}|`|```|\n|\n\n|\t|- |> |# |---\n|\\|"|1|<!--|-->|<Loop max={2}>|</Loop>|é🎉'.split(
      '|',
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(scraps, { maxLength: 25, size: 'max' }), async (parts) => {
      const { kind, text } = await outcomeOf(parts.join(''), {});
      if (kind !== 'completed') expect(text).toMatch(/^line \d+, column \d+/);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});
