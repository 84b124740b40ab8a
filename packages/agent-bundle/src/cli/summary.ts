import { hasHooks, type HostName, hosts } from '@agent-bundle/hosts';
import type { Compilation } from '../compiler/compile.ts';
import { formatTable } from './table.ts';

/** What the compiler found, and what each host gets for it. */
export function formatSummary({ project, sources, manifest }: Compilation): string {
  const { targets, plugin } = project;
  const row = (kind: string, name: string, cell: (target: HostName) => string): string[] => [
    kind,
    name,
    ...targets.map((target) => cell(target) || '-'),
  ];
  const hookNames = (target: HostName, matches: (routes: string[]) => boolean): string =>
    [
      ...new Set(manifest.hooks[target]!.filter(({ routes }) => matches(routes)).map(({ nativeEvent }) => nativeEvent)),
    ].join(', ');
  const added = row('hooks', '(added by agent-bundle)', (target) => hookNames(target, (routes) => routes.length === 0));

  return formatTable([
    row('Kind', 'Source', (target) => hosts[target].title),
    ...manifest.events.map(({ file }) =>
      row('event', file, (target) =>
        hasHooks(target) ? hookNames(target, (routes) => routes.includes(file)) : 'left out: no hooks',
      ),
    ),
    ...sources.providers.map(({ file, key }) => row('provider', file, () => `providers.${key}`)),
    ...sources.tools.map(({ file, server, name }) =>
      row('tool', file, (target) => hosts[target].mcpToolName(plugin.name, server, name)),
    ),
    ...manifest.servers.flatMap(({ resources }) => resources.map(({ file, uri }) => row('resource', file, () => uri))),
    ...(added.slice(2).some((cell) => cell !== '-') ? [added] : []),
  ]);
}
