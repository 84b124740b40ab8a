import { describe, expect, test } from '@rstest/core';
import fc from 'fast-check';
import { loadPresentations } from '../../src/watch/presentations.ts';
import { enterScreen } from '../../src/watch/view/screen.ts';
import { colourless, inColour } from '../../src/watch/view/text.ts';
import { createView } from '../../src/watch/view/view.ts';
import { createEmulator } from './emulator.mjs';
import { by, entry } from './entries.mjs';

const present = loadPresentations(import.meta.dirname);
const numbered = (count, from = 0) => Array.from({ length: count }, (_, index) => entry('session', `n${from + index}`));

function open(options = {}) {
  const { size = { columns: 80, rows: 24 } } = options;
  const view = createView({ title: 'plugin', size, present, paint: inColour, ...options });
  const emulator = createEmulator(size);
  void emulator.write(enterScreen);
  async function show(...inputs) {
    for (const input of inputs) {
      if (typeof input === 'string') view.obey(input);
      else view.take([input]);
    }
    await emulator.write(await view.draw());
    return emulator.screen().join('\n');
  }
  return { view, show, ...emulator };
}

describe('a payload', () => {
  const controls = [...Array(0xa0).keys(), 0x202e, 0x2028]
    .map((code) => String.fromCharCode(code))
    .filter((character) => /[^ -~\n\t]/.test(character));

  test('shows each control as text, wherever it stands, and the terminal obeys none', async () => {
    const { show, terminal } = open({ size: { columns: 120, rows: 40 } });
    const text = `${controls.join('')}${enterScreen}\nrow`;
    let bells = 0;
    terminal.onBell(() => bells++);
    const screen = await show(
      entry('session', text, { event: 'agent/start', ...by(`claude:${controls[7]}\n`) }),
      entry('tool', text, { id: 'call', name: text }),
      'expand',
    );
    expect(screen).toContain('claude:\\x07\\n');
    // In the tree, and in the two entries: as prose, as a name and as code.
    const unwrapped = screen.replace(/\n[ │]+/g, '');
    expect(unwrapped.match(/\\x00\\x01/g)).toHaveLength(4);
    expect(unwrapped.match(/\\x9f\\u202e\\u2028/g)).toHaveLength(3);
    expect([bells, screen.split('\n')[0]]).toEqual([0, 'plugin']);
  });

  test('has its tabs and CRLF laid out like spaces and line breaks', async () => {
    expect(await open().show(entry('tool', 'a\r\n\tb'))).toMatch(/│ a\n +│ {5}b\n/);
  });

  test('lines up with wide characters, emoji and accents', async () => {
    const { show, find, screen } = open({ size: { columns: 41, rows: 40 } });
    const names = ['ascii', '日本語', '🎉🚀', 'e\u0301e\u0301'];
    await show(
      ...names.map((name, index) => entry('tool', '', { id: name, name: `T${index}`, ...by(`x:${name}`) })),
      entry('prompt', '漢🎉'.repeat(20)),
    );
    expect(new Set(names.map((_, index) => find(`T${index}`).column)).size).toBe(1);
    expect(
      screen()
        .join('')
        .match(/漢|🎉(?!🚀)/gu),
    ).toHaveLength(40);
  });
});

test('actors are a tree, and those at work get the room', async () => {
  const { show } = open({ size: { columns: 80, rows: 12 } });
  const start = entry('session', 'Explore', { event: 'agent/start', ...by('claude:one:kid', 'claude:one') });
  const end = entry('session', 'bye', { event: 'session/end', ...by('codex:two') });
  expect(await show(entry('prompt', 'Go.'), end, start)).toMatch(
    /\n {2}claude:one +active\n {2}└ claude:kid +active {2}Explore\n {2}codex:two +ended\n─/,
  );
  expect(await show(entry('prompt', 'Hi.', by('gemini:three')))).toMatch(
    /Explore\n {2}gemini:three.*\n── 1 more actor/,
  );
});

test('the filter steps through the actors, and shows what each did or was sent', async () => {
  const { show } = open();
  await show(entry('prompt', 'first'), entry('prompt', 'second', by('codex:two')), entry('notice', 'third'));
  const texts = async (...inputs) => (await show(...inputs)).match(/first|second|third|fourth|^> \S+/gm);
  expect(await texts('filter')).toEqual(['> claude:one', 'first', 'third']);
  expect(await texts('filter', entry('prompt', 'fourth'))).toEqual(['> codex:two', 'second', 'third']);
  expect(await texts('filter')).toEqual(['first', 'second', 'third', 'fourth']);
  expect(await texts('filter', 'unfilter')).toHaveLength(4);
});

test('a long entry is folded until it is expanded', async () => {
  const { show } = open();
  const text = Array.from({ length: 12 }, (_, index) => `line ${index + 1}`).join('\n');
  expect(await show(entry('prompt', text))).toMatch(/line 6\n +… 6 more lines/);
  expect(await show('expand')).toContain('line 12');
});

test('scrolling stops at the top, and follows again at the bottom', async () => {
  const { show } = open();
  expect(await show(...numbered(30), 'pageUp', 'pageUp')).toMatch(/─\n.* n0\n[^]*paused, 10 below/);
  expect(await show('pageDown')).toMatch(/n29\n.*following/);
});

test('it holds a bounded number of entries, and an anchor that is dropped gives way to the oldest', async () => {
  const { show } = open({ capacity: 50 });
  expect(await show(...numbered(50), 'top')).toMatch(/─\n.* n0\n/);
  expect(await show(...numbered(1000, 50))).toMatch(/─\n.* n1000\n/);
});

test('only what is on screen is projected, and once', async () => {
  let projected = 0;
  const { view, show } = open({ present: (each) => (projected++, present(each)) });
  view.take(numbered(10_000));
  await show();
  expect([await view.draw(), projected]).toEqual(['', 20]);
});

test('a projection that a later revision overtakes is dropped', async () => {
  const { view, show } = open({
    present(each) {
      if (each.revision === 1) view.take([{ ...each, revision: 2, state: 'done' }]);
      return present(each);
    },
  });
  expect(await show(entry('tool', 'ls'))).toContain('Bash done');
});

test('without colour, emphasis stays', async () => {
  const { show, find } = open({ paint: colourless });
  await show(entry('tool', 'make'));
  expect([find('Bash'), find('make')]).toMatchObject([{ bold: true }, { coloured: false }]);
});

test('after any entries, keys and sizes, the screen is what a full repaint gives', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'word ', ' ', '\n', '漢', '🎉', '\r'), size: 'medium' });
  const size = fc.record({ columns: fc.integer({ min: 2, max: 90 }), rows: fc.integer({ min: 1, max: 20 }) });
  const news = fc.tuple(fc.constantFrom('tool', 'prompt'), text, fc.nat(8), fc.nat(2));
  const key = fc.constantFrom('up', 'down', 'pageUp', 'pageDown', 'top', 'follow', 'expand', 'filter');
  const steps = fc.array(fc.oneof({ arbitrary: news, weight: 5 }, { arbitrary: key, weight: 4 }, size), {
    minLength: 15,
    maxLength: 25,
  });
  const property = fc.asyncProperty(size, steps, async (first, story) => {
    const { view, show, terminal } = open({ size: first });
    for (const [revision, step] of story.entries()) {
      if (step.columns) {
        terminal.resize(step.columns, step.rows);
        view.resize(step);
      } else if (typeof step === 'string') view.obey(step);
      else view.take([entry(step[0], step[1], { id: `${step[2]}`, revision, ...by(`claude:${step[3]}`) })]);
      await show();
    }
    expect(await show()).toBe(await show('repaint'));
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test.each([10, 30, 46])('at %i columns the footer still says how to quit', async (columns) => {
  expect(await open({ size: { columns, rows: 10 } }).show(...numbered(1))).toMatch(/q quit\s*$/);
});
