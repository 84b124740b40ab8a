import type { ProjectPlan, ProjectSetting } from '../project-scope.ts';
import { fieldsOf } from './fields.ts';

export function pluginIdOf({ plugin, marketplace }: ProjectPlan): string {
  return `${plugin}@${marketplace}`;
}

/** Whether a map by plugin id has a plugin of this marketplace. */
export function usesMarketplace(plugins: unknown, { marketplace }: ProjectPlan): boolean {
  return Object.keys(fieldsOf(plugins)).some((id) => id.endsWith(`@${marketplace}`));
}

function claudeLikeSource({ source }: ProjectPlan): object {
  if ('path' in source) return { source: 'directory', path: source.path };
  return { source: 'git', url: source.url, ...(source.branch && { ref: source.branch }) };
}

/** Names a marketplace and switches its plugin on, in Claude Code's format and in a host's own `file`. */
export function claudeLikeSettings(file: string, plan: ProjectPlan, source = claudeLikeSource(plan)): ProjectSetting[] {
  return [
    {
      file,
      path: ['extraKnownMarketplaces', plan.marketplace],
      value: { source },
      isNeeded: ({ enabledPlugins }) => usesMarketplace(enabledPlugins, plan),
    },
    { file, path: ['enabledPlugins', pluginIdOf(plan)], value: true },
  ];
}
