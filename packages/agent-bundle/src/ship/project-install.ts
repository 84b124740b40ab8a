import type { Host } from '@agent-bundle/hosts';
import { hasSettings } from './settings.ts';
import type { Team } from './team.ts';

/** The file in which a repository's own settings give the plugin to a host, if they do. */
export function findProjectInstall(team: Team, host: Host): string | undefined {
  // A setting that others may need says nothing of this plugin.
  const switches = team
    .plans(host)
    .flatMap((plan) => host.installer?.project?.settings(plan).find(({ isNeeded }) => !isNeeded) ?? []);
  return switches.find((setting) => hasSettings(team.root, [setting]))?.file;
}
