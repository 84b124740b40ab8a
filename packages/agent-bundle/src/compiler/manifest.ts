import { createHash } from 'node:crypto';
import type { Files } from '@agent-bundle/hosts';
import type { Manifest } from '@agent-bundle/runtime/host';
import { planHooks } from './hooks.ts';
import type { Project } from './project.ts';

/** `code` is what a worker runs. Any change to it makes another build, with a worker of its own. */
export function createManifest(
  { plugin, hosts, settings, postgres, optionDefaults }: Project,
  parts: Pick<
    Manifest,
    'events' | 'servers' | 'cli' | 'notices' | 'wakes' | 'elicits' | 'state' | 'talks' | 'database'
  >,
  code: Files,
  defersOnlyAtEnd?: boolean,
): Manifest {
  const hooks = hosts.map(({ name, capabilities }) => {
    const routes = parts.events.filter((route) => route.targets.includes(name));
    return [name, planHooks(capabilities, { ...parts, routes, defersOnlyAtEnd })];
  });
  const contents = {
    plugin,
    ...parts,
    settings,
    hooks: Object.fromEntries(hooks),
    postgres: postgres || undefined,
    ...(Object.keys(optionDefaults).length > 0 && { optionDefaults }),
  };
  const hash = createHash('sha256').update(JSON.stringify(contents));
  for (const path of Object.keys(code).sort()) hash.update(`\0${path}\0`).update(code[path]!);
  return { build: hash.digest('hex').slice(0, 16), ...contents };
}
