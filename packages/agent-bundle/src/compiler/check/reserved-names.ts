import { type Host, type HostName, hostNames, hosts } from '@agent-bundle/hosts';

export function hostReserving(plugin: string, targets: readonly HostName[] = hostNames): Host | undefined {
  return targets.map((target) => hosts[target]).find(({ reservesName }) => reservesName?.(plugin));
}

/** The name itself if no host reserves it, and otherwise what is left of it without the words at fault. */
export function unreservedName(plugin: string): string {
  if (!hostReserving(plugin)) return plugin;
  const rest = plugin
    .split('-')
    .filter((word) => !/claude|anthropic|^cc$/.test(word))
    .join('-');
  return rest && !hostReserving(rest) ? rest : 'my-plugin';
}
