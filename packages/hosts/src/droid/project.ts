import { posix } from 'node:path';
import { claudeLikeSettings, pluginIdOf } from '../common/marketplace-settings.ts';
import { shellWord } from '../common/shell-word.ts';
import type { ProjectPlan, ProjectScope } from '../project-scope.ts';

/** Droid's own command names a marketplace after its repository or folder. A clone's folder may have any name. */
function asDroidNamesIt(plan: ProjectPlan): ProjectPlan {
  const { source } = plan;
  if ('path' in source ? source.path === '.' : source.branch) return plan;
  return { ...plan, marketplace: posix.basename('path' in source ? source.path : source.url, '.git') };
}

export const droidProject: ProjectScope = {
  settings(plan) {
    const { source } = plan;
    const from =
      'path' in source
        ? { source: 'local', path: source.path }
        : { source: 'url', url: source.url, ...(source.branch && { ref: source.branch }) };
    return claudeLikeSettings('.factory/settings.json', asDroidNamesIt(plan), from);
  },
  next(plan) {
    const { source } = plan;
    const add = `droid plugin marketplace add ${shellWord('path' in source ? source.path : source.url)}`;
    const install = `droid plugin install ${shellWord(pluginIdOf(asDroidNamesIt(plan)))} --scope project`;
    return `Each teammate trusts the folder. In airgap mode Droid installs nothing by itself: ${add} && ${install}`;
  },
};
