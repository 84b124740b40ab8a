import { hasHooks, type Host } from '@agent-bundle/hosts';
import { listTool } from '@agent-bundle/runtime/mcp';
import type { Compilation } from '../compiler/compile.ts';
import { formatTable, indent } from './output.ts';

export function formatSummary(compilation: Compilation): string {
  const leftOut = leftOutByHost(compilation).map(({ heading, lines }) => `${heading}:\n${indent(lines.join('\n'))}`);
  return [formatTable(summaryRows(compilation).flatMap(stackLists)), ...leftOut].filter(Boolean).join('\n\n');
}

/** What the compiler found, and what each host gets for it, under a row of headings. */
export function summaryRows({ project, sources, manifest, parts }: Compilation): string[][] {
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
    ...manifest.events.map(({ file }) =>
      row('event', file, (host) =>
        hasHooks(host) ? hookNames(host, (routes) => routes.includes(file)) : 'left out: no hooks',
      ),
    ),
    ...sources.providers.map(({ file, key }) => row('provider', file, () => `providers.${key}`)),
    ...sources.tools.map(({ file, server, name }) =>
      row('tool', file, (host) => host.plugin.mcpToolName(plugin.name, server, name)),
    ),
    ...parts.map(({ kind, source, targets }) => row(kind, source, (host) => targets[host.name]!.as ?? 'left out')),
    ...(added.slice(2).some((cell) => cell !== '-') ? [added] : []),
  ];
}

/** Gives each item of a host's list a line of its own, so that one long list does not widen the whole table. */
function stackLists([kind = '', source = '', ...cells]: string[]): string[][] {
  const lists = [[kind], [source], ...cells.map((cell) => cell.split(', '))];
  const height = Math.max(...lists.map(({ length }) => length));
  return Array.from({ length: height }, (_, line) => lists.map((list) => list[line] ?? ''));
}

/** For each host that cannot take everything, what it lacks and why. */
export function leftOutByHost({ project, manifest, parts }: Compilation): { heading: string; lines: string[] }[] {
  return project.hosts.flatMap(({ name, title, capabilities }) => {
    const lines = parts.flatMap(
      ({ source, targets }) => targets[name]!.leftOut?.map((why) => `${source}: ${why}`) ?? [],
    );
    for (const tool of manifest.servers.flatMap(({ tools }) => tools)) {
      const { lost } = listTool(tool, capabilities);
      if (lost) lines.push(`${tool.file}: ${lost}`);
    }
    return lines.length > 0 ? [{ heading: `${title} cannot take everything`, lines }] : [];
  });
}
