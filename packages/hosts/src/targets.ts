import * as builtIn from './built-in.ts';
import type { Host } from './host.ts';

export type HostName = keyof typeof builtIn;

/** A built-in host's name, or any host's definition. */
export type Target = HostName | Host;

/** The built-in hosts. */
export const hosts: Readonly<Record<HostName, Host>> = builtIn;

export const hostNames = Object.keys(hosts) as HostName[];

export function isBuiltIn(name: string): name is HostName {
  return Object.hasOwn(hosts, name);
}

export function toHost(target: Target): Host {
  if (typeof target !== 'string') return target;
  if (isBuiltIn(target)) return hosts[target];
  throw new Error(
    `"${target}" is not a built-in host. Use one of ${hostNames.join(', ')}, or a value of defineHost().`,
  );
}

/** Every built-in host, and then the others among `targets`. */
export function withBuiltIn(targets: readonly Host[] = []): Host[] {
  return [...Object.values(hosts), ...targets.filter(({ name }) => !isBuiltIn(name))];
}
