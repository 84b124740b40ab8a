import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventNames, toolKinds } from '@agent-bundle/runtime/host';
import { expect, test } from '@rstest/core';
import { hasHooks, hostNames, hosts } from '../src/index.ts';

const page = join(import.meta.dirname, '../../../docs/hosts.md');
const columns = hostNames.map((name) => hosts[name]).filter(hasHooks);

const code = (names) => names.map((name) => `\`${name}\``).join(', ');

function table(corner, rows) {
  const lines = rows.map(([label, cell]) => [label, ...columns.map((host) => cell(host) || 'none')]);
  const [head, ...body] = [[corner, ...columns.map(({ title }) => title)], ...lines].map(
    (cells) => `| ${cells.join(' | ')} |`,
  );
  return [head, `|${'---|'.repeat(columns.length + 1)}`, ...body].join('\n');
}

function describeSupport(support) {
  if (!support) return '';
  const effects = [support.context && 'context', ...support.decisions, support.rewrite && 'rewrite'].filter(Boolean);
  const except = Object.entries(support.except ?? {}).map(([name, own]) => describeSupport({ ...own, native: [name] }));
  const usual = code(support.native.filter((name) => !support.except?.[name]));
  return [`${usual}${effects.length > 0 ? `: ${effects.join(', ')}` : ''}`, ...except].join('. ');
}

function ownEvents({ codec }, context) {
  const rows = Object.entries(codec.capabilities.events).filter(([name]) => name.startsWith('native/'));
  return code(rows.filter(([, row]) => row.context === context).flatMap(([, { native }]) => native));
}

function toolsOf({ codec, tools }, kind) {
  return code(Object.keys(tools.tools).filter((name) => codec.readTool(name, { command: '' }, '/').kind === kind));
}

const blocks = {
  events: table(
    'Event',
    eventNames.map((name) => [code([name]), ({ codec }) => describeSupport(codec.capabilities.events[name])]),
  ),
  native: [
    table('Events', [
      ['That carry context', (host) => ownEvents(host, true)],
      ['That do not', (host) => ownEvents(host, false)],
    ]),
    columns
      .flatMap(({ title, refusedEvents = {} }) =>
        Object.entries(refusedEvents).map(([name, reason]) => `- ${title}'s \`${name}\` takes no route. ${reason}`),
      )
      .join('\n'),
  ].join('\n\n'),
  tools: table('Kind', [
    ...toolKinds
      .filter((kind) => !['mcp', 'other'].includes(kind))
      .map((kind) => [code([kind]), (host) => toolsOf(host, kind)]),
    [
      code(['mcp']),
      (host) =>
        `${code([host.plugin.mcpToolName('PLUGIN', 'SERVER', 'TOOL')])}, up to ${host.plugin.maxMcpToolNameLength} characters`,
    ],
  ]),
};

test('the tables in docs/hosts.md are those of the code (update them with --update)', async () => {
  const text = readFileSync(page, 'utf8');
  const generated = /<!-- generated: (\w+) -->\n[^]*?<!-- end -->/g;
  expect([...text.matchAll(generated)].map(([, name]) => name)).toEqual(Object.keys(blocks));
  const current = text.replace(
    generated,
    (_, name) => `<!-- generated: ${name} -->\n\n${blocks[name]}\n\n<!-- end -->`,
  );
  await expect(current).toMatchFileSnapshot(page);
});
