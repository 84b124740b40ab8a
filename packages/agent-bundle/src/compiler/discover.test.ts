import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from '@rstest/core';
import { checkUnbuilt } from './check/unbuilt.ts';
import { readContent } from './content/read.ts';
import { collectDiagnostics } from './diagnostics.ts';
import { discover } from './discover.ts';

const code = 'export default () => null;';
const guard = 'export default () => <Agent.Deny>No.</Agent.Deny>;';
const document = '---\nconfig: { tools: [read] }\n---\n<Agent.Deny>No.</Agent.Deny>';
const state = 'export default defineState({});';
const all = (names, contents) => Object.fromEntries(names.split(/\s+/).map((name) => [name, contents]));

/** Files are named from `src`. */
async function look(files, imported = []) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'sources-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const pathOf = (name) => join(root, 'src', name);
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(pathOf(name)), { recursive: true });
    if (typeof contents === 'object') symlinkSync(contents.link, pathOf(name));
    else writeFileSync(pathOf(name), contents);
  }
  const { diagnostics, report } = collectDiagnostics();
  const sources = discover(root, report);
  checkUnbuilt({ project: { root }, sources, report }, imported.map(pathOf));
  await readContent({ root, verbatim: false }, report, []);
  return { sources, refused: diagnostics.map(({ file }) => file.slice('src/'.length)).sort() };
}

test('whatever looks like a route, a provider or the state and is not built is an error', async () => {
  const files = {
    ...all(
      `events/stop/a.TSX events/stop/b.Ts events/stop/c.tsx.txt events/stop/d events/stop/.e.tsx events/.f/stop.tsx
      events/stop/g.txs events/stop/h.cjs events/stop/i.py providers/j.TS providers/k providers/.l.ts mcp/app/tools/m.TSX
      mcp/app/Tools/n.tsx mcp/.app/tools/o.tsx events.tsx mcp.ts Hooks/stop.tsx event/stop.tsx .events/stop.tsx
      provider/p.ts mcps/app/tools/q.tsx tool/before.tsx lib/events/tool/after/s.ts`,
      code,
    ),
    ...all('events/stop/t.MD events/stop/u.mdx events/stop/v.txt providers/w.md hooks/x.md y.md', document),
    ...all(
      'commands/a.mdx commands/b.MD agents/c agents/.d.md command/e.md skill/f/SKILL.md',
      '---\nname: x\n---\nGo.',
    ),
    ...all('State.ts state/index.ts state.mts store.ts', state),
    'guard.tsx': guard,
    ...all('tools/r.tsx commands/r.tsx', `export const config = {}; ${code}`),
    'events/stop/space.tsx ': code,
    'events/stop/dead.tsx': { link: 'gone.tsx' },
    'events/stop/loop': { link: '..' },
    'events/stop/self.tsx': { link: 'self.tsx' },
    'mcp/dead': { link: 'gone' },
  };
  const { refused, sources } = await look(files, ['State.ts']);
  expect(refused).toEqual(Object.keys(files).sort());
  expect(sources).toMatchObject({ events: [], providers: [], tools: [] });
});

test('litter, notes, data, helpers and what is set aside are no error, and links are followed', async () => {
  const beside = `.DS_Store Thumbs.db .gitkeep .eslintrc.cjs ._a.tsx .a.tsx.swp a.tsx~ #a.tsx# a.tsx.bak a.tsx.orig 4913
    a.tsx.tmp.12.34 a.tsx:Zone.Identifier a.tsx___jb_old___ _a.TSX _lib/a.mjs a.test.tsx a.d.ts README.md LICENSE
    node_modules/a/index.js .history/a_1.tsx`;
  const { refused, sources } = await look(
    {
      ...all(beside.replace(/\S+/g, 'events/stop/$&'), 'export default 1;'),
      ...all('events/stop/rules.json events/stop/words.txt mcp/app/logo.png prompts/text.md notes/plan.md', 'Words.'),
      ...all(
        'lib/unused.ts services/unused.ts hooks/useBranch.ts hooks/used.ts commands/run.ts components/Refusal.tsx',
        code,
      ),
      ...all('state.ts state/definition.ts', state),
      'event/format.ts': 'export const format = String;',
      'shared/guard.tsx': guard,
      'events/stop/.#a.tsx': { link: 'me@box.123' },
      'events/stop/linked.tsx': { link: '../../shared/guard.tsx' },
      'events/tool/before': { link: '../../shared' },
      'events/tool/after': { link: '../../shared' },
    },
    ['hooks/used.ts', 'shared/guard.tsx'],
  );
  expect(refused).toEqual([]);
  expect(sources.events.map(({ event }) => event)).toEqual(['stop', 'tool/after', 'tool/before']);
});

test('a second state file is an error', async () => {
  expect((await look(all('state.js state.ts', state))).refused).toEqual(['state.ts']);
});
