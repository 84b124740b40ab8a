import { join } from 'node:path';
import { fieldsOf, listOf, textOf } from '../common/fields.ts';
import { pluginIdOf, usesMarketplace } from '../common/marketplace-settings.ts';
import { readLayer } from '../common/switches.ts';
import { buildIn, type ProjectPlan, type ProjectScope, type ProjectSetting } from '../project-scope.ts';
import { codexMarketplace } from './plugin.ts';

const configFile = '.codex/config.toml';

/** Codex fetches what this switches on. A marketplace's own `INSTALLED_BY_DEFAULT` does nothing. */
function enable(plan: ProjectPlan): ProjectSetting {
  return { file: configFile, path: ['plugins', pluginIdOf(plan)], value: { enabled: true } };
}

/** In the config a path would count from the session's folder. The repository's own marketplace holds in all of them. */
function fromFolder(plan: ProjectPlan, source: { path: string }): ProjectSetting[] {
  // The build has written that marketplace.
  if (source.path === '.') return [enable(plan)];
  const { file } = codexMarketplace;
  const marketplace = textOf(readLayer(join(plan.root, file)).settings.name) || plan.marketplace;
  const entry = { name: plan.plugin, source: codexMarketplace.source(buildIn(source, 'codex')) };
  return [
    enable({ ...plan, marketplace }),
    { file, path: ['name'], value: marketplace, isNeeded: ({ plugins }) => listOf(plugins).length > 0 },
    {
      file,
      path: ['plugins'],
      entries: [entry],
      withoutOptions: (each) => ({ name: fieldsOf(each).name, source: fieldsOf(each).source }),
    },
  ];
}

export const codexProject: ProjectScope = {
  settings(plan) {
    const { source, marketplace } = plan;
    if ('path' in source) return fromFolder(plan, source);
    const value = { source_type: 'git', source: source.url, ref: source.branch };
    return [
      {
        file: configFile,
        path: ['marketplaces', marketplace],
        value,
        isNeeded: ({ plugins }) => usesMarketplace(plugins, plan),
      },
      enable(plan),
    ];
  },
  next({ source }) {
    const fetch = 'path' in source ? 'opens /plugins once, ' : '';
    return `Each teammate trusts the folder, starts codex again, ${fetch}and reviews the hooks with /hooks.`;
  },
};
