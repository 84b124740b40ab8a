// node journey.mjs <the CLI's entry> [a control, as JSON]
// Takes the CLI through one fixed story in the current folder, which must be empty, and prints the evidence.
import { mkdirSync, writeFileSync } from 'node:fs';
import { register } from 'node:module';
import { dirname } from 'node:path';
import { createEmulator } from '../emulator.mjs';
import { entry } from '../entries.mjs';
import { stageWatch } from './stage.mjs';

const [cli, control] = process.argv.slice(2);
const { stdout } = process;
if (control || cli.endsWith('.ts')) register('./loader.mjs', import.meta.url, { data: control && JSON.parse(control) });

const project = {
  'src/components/Session/Message/Prompt.md': '**Prompt** <Seal />\n{props.text}\n',
  'src/components/Seal.md': 'in the project’s own words',
  'src/components/Unrelated.md': '<Not even valid',
  'notes.txt': 'Drawing has no business here.',
};
for (const [file, text] of Object.entries(project)) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

const size = { columns: 100, rows: 36 };
const watch = await stageWatch(cli, size);
const evidence = {};

const kinds = ['session', 'prompt', 'tool', 'decision', 'context', 'notice', 'error'];
await watch.send(...kinds.map((kind) => entry(kind, `text of the ${kind}`)));
evidence.presented = watch.screen();

await watch.send(
  entry('tool', 'if true; then\n  echo *star*\nfi', { name: 'Fenced', state: 'failed' }),
  entry('tool', '', { name: 'Heading', state: 'passed', output: '**Second** paragraph' }),
);
const parts = ['Fenced', 'failed', 'if true', 'echo *star*', 'Heading', '**Second**'];
evidence.structure = { screen: watch.screen(), ...Object.fromEntries(parts.map((text) => [text, watch.find(text)])) };

await watch.send(entry('tool', 'make', { name: 'Replaced' }), entry('notice', 'Mind the gap.', { id: 'gap' }));
evidence.replacement = { before: watch.screen() };
await watch.send(entry('tool', 'make', { name: 'Replaced', revision: 2, state: 'done' }));
await watch.send(entry('notice', 'Mind the gap.', { id: 'gap', revision: 2, state: 'attempted' }));
evidence.replacement.after = watch.screen();

watch.hold();
const frames = await watch.send(entry('session', 'The terminal is slow to take this.'));
for (const revision of [1, 2, 3, 4]) {
  frames.push(...(await watch.send(entry('session', `attempt ${revision}`, { id: 'retried', revision }))));
}
frames.push(...(await watch.release()));
evidence.collapse = { everDrawn: frames.flatMap(({ screen }) => screen.join('\n').match(/attempt \d/g) ?? []) };

const step = (number) => entry('session', `step ${number} has more words than a narrow terminal can hold`);
await watch.send(...Array.from({ length: 50 }, (_, number) => step(number)));
evidence.scroll = { tail: watch.screen() };
await watch.press('kkk');
evidence.scroll.scrolled = watch.screen();
await watch.send(step(50), step(51));
evidence.scroll.afterNews = watch.screen();
await watch.press('f');
evidence.scroll.followed = watch.screen();

await watch.press('kkkkk');
evidence.resize = { before: watch.screen() };
await watch.resize({ columns: 50, rows: 20 });
evidence.resize.narrow = watch.screen();
await watch.resize(size);
evidence.resize.back = watch.screen();

await watch.press('f');
const bytesOf = (written) => Buffer.concat(written.map(({ bytes }) => bytes));
const added = bytesOf(await watch.send(entry('tool', 'npm test')));
const before = watch.screen();
const update = bytesOf(await watch.send(entry('tool', 'npm test', { revision: 2, state: 'done' })));
const after = watch.screen();
const repaint = bytesOf(await watch.pressWithControl('l'));
evidence.repaint = {
  bytes: { added: added.length, update: update.length, repaint: repaint.length },
  before,
  after,
  updateAlone: await onBlankScreen(update),
  repaintAlone: await onBlankScreen(repaint),
};

await watch.quit();
evidence.files = [...watch.files].map((path) => path.replace(/^.*\/(?=presentations\/)/, '')).sort();
stdout.write(JSON.stringify(evidence, null, 2));

async function onBlankScreen(bytes) {
  const blank = createEmulator(size);
  await blank.write(bytes);
  return blank.screen();
}
