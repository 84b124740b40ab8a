import { parse } from 'node:path';
import { hasHooks, type Host, neverRunNote } from '@agent-bundle/hosts';
import { type EventName, type EventRoute, type Manifest, whyUnsupported } from '@agent-bundle/runtime/host';
import { listTool } from '@agent-bundle/runtime/mcp';
import { hasOwnSqlite, nativeTarget } from '@agent-bundle/runtime/platform';
import type { Compilation } from '../compiler/compile.ts';
import { isBetterSqliteFile } from '../compiler/emit/write.ts';
import { formatTable, indent } from './output.ts';
import { ownFilesNote, packagesNote } from './shipped-notes.ts';

export function formatSummary(compilation: Compilation): string {
  const leftOut = leftOutByHost(compilation).map(({ heading, lines }) => `${heading}:\n${indent(lines.join('\n'))}`);
  const rows = summaryRows(compilation);
  // Many hosts would not fit a terminal, so they go in several tables.
  const hostsPerTable = compilation.project.hosts.length > 4 ? 3 : 4;
  const tables = Array.from({ length: Math.ceil(compilation.project.hosts.length / hostsPerTable) }, (_, index) => {
    const start = 2 + index * hostsPerTable;
    return formatTable(
      rows.flatMap((row) => stackLists([...row.slice(0, 2), ...row.slice(start, start + hostsPerTable)])),
    );
  });
  const notes = [
    ...compilation.project.hosts.map(neverRunNote),
    packagesNote(compilation),
    ownFilesNote(compilation),
    sqliteNote(compilation),
  ];
  return [...tables, ...leftOut, ...notes].filter(Boolean).join('\n\n');
}

/** Says which Nodes can open the plugin's store, unless it has no binary and this Node needs none. */
export function sqliteNote({ manifest, artifact, project }: Compilation): string | undefined {
  if (!manifest.state && !manifest.notices && !manifest.database) return undefined;
  const files = Object.values(artifact).flatMap(Object.keys).filter(isBetterSqliteFile);
  const carried = [...new Set(files.map((file) => parse(file).name))].sort();
  const needs =
    carried.length > 0
      ? `This plugin carries better-sqlite3 for ${carried.join(', ')}. Elsewhere its store needs Node 22.13 or later.`
      : "This plugin's store needs Node 22.13 or later.";
  if (hasOwnSqlite(process) || carried.includes(nativeTarget(process))) return carried.length > 0 ? needs : undefined;
  const fix = project.dependencies.includes('better-sqlite3')
    ? 'build version 12 of better-sqlite3 with it: "npm rebuild better-sqlite3", or "pnpm approve-builds"'
    : 'run "npm install better-sqlite3@12"';
  return `${needs} Its hooks look for such a Node, and fail without one.\nTo run it on this Node, ${process.version}, ${fix}. Then build again.`;
}

/** What the compiler found, and what each host gets for it, under a row of headings. */
export function summaryRows({ project, sources, manifest, parts, databases }: Compilation): string[][] {
  const { hosts, plugin } = project;
  const row = (kind: string, name: string, cell: (host: Host) => string): string[] =>
    [kind, name].concat(hosts.map((host) => cell(host) || '-'));
  function hookNames({ name }: Host, matches: (routes: string[]) => boolean): string {
    const hooks = manifest.hooks[name]!.filter(({ routes }) => matches(routes));
    return [...new Set(hooks.map(({ nativeEvent }) => nativeEvent))].join(', ');
  }
  const added = row('hooks', '(added by agent-bundle)', (host) => hookNames(host, (routes) => routes.length === 0));

  return [
    row('Kind', 'Source', (host) => host.title),
    ...eventRoutes(manifest).map(({ file, event }) =>
      row('event', file, (host) => {
        if (!hasHooks(host)) return 'left out: no hooks';
        return lacks(host, event) ? 'left out' : hookNames(host, (routes) => routes.includes(file));
      }),
    ),
    ...(sources.state ? [row('state', sources.state, () => manifest.state!.lifetime)] : []),
    ...databases.map(({ file, names }) => row('database', file, () => names.join(', '))),
    ...sources.providers.map(({ file, key }) => row('provider', file, () => `providers.${key}`)),
    ...sources.services.map(({ file, service }) => row('service', file, () => `services.${service}`)),
    ...sources.tools.map(({ file, server, name }) =>
      row('tool', file, (host) => host.plugin.mcpToolName(plugin.name, server, name)),
    ),
    ...manifest.servers.flatMap(({ name: server, resources, prompts }) => [
      ...resources.map(({ file, uri }) => row('resource', file, () => uri)),
      ...prompts.map(({ file, name }) => row('prompt', file, () => `${server}/${name}`)),
    ]),
    ...sources.cli.map(({ file, name }) => row('cli', file, () => `${plugin.name} ${name}`)),
    ...parts.map(({ kind, source, targets }) => row(kind, source, (host) => targets[host.name]!.as ?? 'left out')),
    ...(added.slice(2).some((cell) => cell !== '-') ? [added] : []),
  ];
}

/** Command hooks are listed among the parts. */
function eventRoutes({ events }: Manifest): EventRoute[] {
  return events.filter(({ commandHooks }) => !commandHooks);
}

/** Another host's own event is no lack. */
function lacks(host: Host, event: EventName): boolean {
  return hasHooks(host) && !host.capabilities.events[event] && !event.startsWith('native/');
}

/** Gives each item of a host's list a line of its own, so that one long list does not widen the whole table. */
function stackLists([kind = '', source = '', ...cells]: string[]): string[][] {
  const lists = [[kind], [source], ...cells.map((cell) => cell.split(', '))];
  const height = Math.max(...lists.map(({ length }) => length));
  return Array.from({ length: height }, (_, line) => lists.map((list) => list[line] ?? ''));
}

/** For each host that cannot take everything, what it lacks and why. */
export function leftOutByHost({
  project,
  manifest,
  parts,
}: Compilation): { host: string; heading: string; lines: string[] }[] {
  return project.hosts.flatMap((host) => {
    const { name, title, capabilities } = host;
    const lines = [
      ...eventRoutes(manifest).flatMap(({ file, event }) =>
        lacks(host, event) ? `${file}: It has no ${event} event.` : [],
      ),
      ...parts.flatMap(({ source, targets }) => targets[name]!.leftOut?.map((why) => `${source}: ${why}`) ?? []),
    ];
    for (const [feature, isUsed] of [
      ['wake', manifest.wakes],
      ['elicit', manifest.elicits],
    ] as const) {
      const reason = isUsed && whyUnsupported(capabilities, feature);
      if (reason) lines.push(`${feature}: ${reason}`);
    }
    for (const tool of manifest.servers.flatMap(({ tools }) => tools)) {
      const { lost } = listTool(tool, capabilities);
      if (lost) lines.push(`${tool.file}: ${lost}`);
    }
    return lines.length > 0 ? [{ host: name, heading: `${title} cannot take everything`, lines }] : [];
  });
}
