import { createHash } from 'node:crypto';
import type { Files } from '@agent-bundle/hosts';
import type { EventRoute, Manifest, Server } from '@agent-bundle/runtime/host';
import { planHooks } from './hooks.ts';
import type { Project } from './project.ts';

export interface ManifestParts extends Pick<Manifest, 'state' | 'sqlite'> {
  events: EventRoute[];
  servers: Server[];
  notices: boolean;
  /** The code that a worker runs. Any change to it makes another build, with a worker of its own. */
  code: Files;
}

export function createManifest(
  { plugin, hosts, settings, postgres }: Project,
  { events, servers, notices, state, sqlite, code }: ManifestParts,
): Manifest {
  const hooks = hosts.map(({ name, capabilities }) => {
    const routes = events.filter((route) => route.targets.includes(name));
    return [name, planHooks(capabilities, { routes, notices, servers })];
  });
  const contents = {
    plugin,
    events,
    servers,
    settings,
    hooks: Object.fromEntries(hooks) as Manifest['hooks'],
    notices,
    state,
    sqlite,
    postgres: postgres || undefined,
  };
  const hash = createHash('sha256').update(JSON.stringify(contents));
  for (const path of Object.keys(code).sort()) hash.update(`\0${path}\0`).update(code[path]!);
  return { build: hash.digest('hex').slice(0, 16), ...contents };
}
