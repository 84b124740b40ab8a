import { type Host, withBuiltIn } from '@agent-bundle/hosts';

export function hostReserving(name: string, hosts: Host[]): Host | undefined {
  return hosts.find(({ plugin }) => plugin.reserved?.includes(name));
}

/** The name itself if no host reserves it, and otherwise what is left of it without the words at fault. */
export function unreservedName(name: string, hosts: Host[] = withBuiltIn()): string {
  const words = hostReserving(name, hosts)?.plugin.reserved?.words;
  if (!words) return name;
  const rest = name
    .split('-')
    .filter((word) => !words.test(word))
    .join('-');
  return rest && !hostReserving(rest, hosts) ? rest : 'my-plugin';
}
