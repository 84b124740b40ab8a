import { pluginIdOf, usesMarketplace } from '../common/marketplace-settings.ts';
import type { ProjectScope, ProjectSource } from '../project-scope.ts';

const file = '.codex/config.toml';

function marketplaceAt(source: ProjectSource): object {
  if ('path' in source) return { source_type: 'local', source: source.path, ref: undefined };
  return { source_type: 'git', source: source.url, ref: source.branch };
}

/** A repository's own marketplace would not do: Codex installs nothing from it, even under `INSTALLED_BY_DEFAULT`. */
export const codexProject: ProjectScope = {
  settings: (plan) => [
    {
      file,
      path: ['marketplaces', plan.marketplace],
      value: marketplaceAt(plan.source),
      isNeeded: ({ plugins }) => usesMarketplace(plugins, plan),
    },
    { file, path: ['plugins', pluginIdOf(plan)], value: { enabled: true } },
  ],
  next: ({ source }) => {
    const fetch = 'path' in source ? 'opens /plugins once, ' : '';
    return `Each teammate trusts the folder, starts codex again, ${fetch}and reviews the hooks with /hooks.`;
  },
};
