import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventNames, featureNames, toolKinds } from '@agent-bundle/runtime/host';
import { expect, test } from '@rstest/core';
import { hasHooks, hostNames, hosts, neverRunNote } from '../src/index.ts';

const page = join(import.meta.dirname, '../../../docs/hosts.md');
const all = hostNames.map((name) => hosts[name]);
const listed = all.filter(hasHooks);

const code = (names) => names.map((name) => `\`${name}\``).join(', ');
const label = ({ title, neverRun }) => (neverRun ? `${title} (never run)` : title);
const paragraphs = (...parts) => parts.flat().filter(Boolean).join('\n\n');

function table(head, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  return [line(head), `|${'---|'.repeat(head.length)}`, ...rows.map(line)].join('\n');
}

/** A row for each host, so that a new one makes no table wider. */
function byHost(columns, among = listed) {
  const rows = among.map((host) => [label(host), ...columns.map(([, cell]) => cell(host) || 'none')]);
  return table(['Host', ...columns.map(([heading]) => heading)], rows);
}

function effectsOf({ context, decisions, rewrite }) {
  return [context && 'context', ...decisions, rewrite && 'rewrite'].filter(Boolean).join(', ') || 'observe';
}

function effectsTable(events) {
  const cell = (support) => support && effectsOf(support);
  return byHost(events.map((name) => [code([name]), ({ capabilities }) => cell(capabilities.events[name])]));
}

/** The events behind a common one that can do less than the table says. */
function exceptionsOf(host) {
  const gaps = eventNames.flatMap((name) => {
    const gap = host.capabilities.events[name]?.gap;
    return gap
      ? `- In ${host.title}, a ${code([name])} route that can block is a build error, unless its \`targets\` name that host: ${gap}`
      : [];
  });
  const narrower = eventNames.flatMap((name) =>
    Object.entries(host.capabilities.events[name]?.except ?? {}).flatMap(([native, own]) =>
      effectsOf(own) === effectsOf(host.capabilities.events[name])
        ? []
        : `- In ${host.title}, a ${code([name])} that comes from ${code([native])} has only: ${effectsOf(own)}.`,
    ),
  );
  return [...narrower, ...gaps];
}

function namesOf(host) {
  const rows = eventNames.flatMap((name) => {
    const support = host.capabilities.events[name];
    return support ? [[code([name]), code(support.native)]] : [];
  });
  const summary = `<details><summary>What ${label(host)} calls them</summary>`;
  return paragraphs(summary, table(['Event', host.title], rows), '</details>');
}

function ownEvents({ capabilities }, context) {
  const rows = Object.entries(capabilities.events).filter(([name]) => name.startsWith('native/'));
  return code(rows.filter(([, row]) => row.context === context).flatMap(([, { native }]) => native));
}

/** A line for each reason. */
function refusalsOf({ title, refusedEvents = {} }) {
  return [...new Set(Object.values(refusedEvents))].map((reason) => {
    const names = Object.keys(refusedEvents).filter((name) => refusedEvents[name] === reason);
    return `- ${title}'s ${code(names)} ${names.length > 1 ? 'take' : 'takes'} no route. ${reason}`;
  });
}

function toolsOf({ tools: { tools } }, kind) {
  return code(Object.keys(tools).filter((name) => tools[name].kind === kind));
}

function mcpNameOf({ plugin }) {
  return `${code([plugin.mcpToolName('PLUGIN', 'SERVER', 'TOOL')])}, up to ${plugin.maxMcpToolNameLength} characters`;
}

const supportOf = ({ capabilities }, name) => capabilities.features?.[name];
const featureLabel = (name) => code(name === 'cli' ? ['{{cli}}', '{{pluginRoot}}'] : [name]);

function featureCell(support) {
  if (support === true) return 'yes';
  return support?.only ? 'partly' : 'no';
}

function stopCapCell(host) {
  if (!host.capabilities.events.stop) return 'no `stop`';
  const cap = supportOf(host, 'stopCap');
  return cap === Infinity ? 'none' : String(cap ?? 'unknown');
}

/** A line for each sentence, with the hosts of which it is said. */
function featureNotes(name) {
  const noteOf = (host) => supportOf(host, name)?.only ?? supportOf(host, name)?.not;
  return [...new Set(all.map(noteOf).filter(Boolean))].map((note) => {
    const titles = all.filter((host) => noteOf(host) === note).map(({ title }) => title);
    return `- ${featureLabel(name)} in ${titles.join(', ')}: ${note}`;
  });
}

const groups = [/^(prompt|tool|permission)\//, /^(session\/|agent\/|stop$)/];
const groupOf = (name) => groups.findIndex((group) => group.test(name));

const blocks = {
  events: paragraphs(
    [0, 1, -1].map((group) => effectsTable(eventNames.filter((name) => groupOf(name) === group))),
    listed.flatMap(exceptionsOf).join('\n'),
    listed.map(neverRunNote),
    listed.map(namesOf),
  ),
  native: paragraphs(
    byHost([
      ['Events that carry context', (host) => ownEvents(host, true)],
      ['Events that do not', (host) => ownEvents(host, false)],
    ]),
    listed.flatMap(refusalsOf).join('\n'),
  ),
  features: paragraphs(
    byHost(
      [
        ...featureNames.map((name) => [featureLabel(name), (host) => featureCell(supportOf(host, name))]),
        ['Cap on `Continue`', stopCapCell],
      ],
      all,
    ),
    featureNames.flatMap(featureNotes).join('\n'),
  ),
  tools: byHost([
    ...toolKinds
      .filter((kind) => !['mcp', 'other'].includes(kind))
      .map((kind) => [code([kind]), (host) => toolsOf(host, kind)]),
    [code(['mcp']), mcpNameOf],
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
