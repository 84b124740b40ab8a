import { posix } from 'node:path';
import { claudeLikeSettings, pluginIdOf } from '../common/marketplace-settings.ts';
import { shellWord } from '../common/shell-word.ts';
import type { ProjectPlan, ProjectScope } from '../project-scope.ts';

/** Droid's own command names a marketplace after its repository or folder. A clone's folder may have any name. */
function asDroidNamesIt(plan: ProjectPlan): ProjectPlan {
  const { source } = plan;
  if ('path' in source) return source.path === '.' ? plan : { ...plan, marketplace: posix.basename(source.path) };
  const repository = posix.basename(source.url.replaceAll(':', '/'), '.git');
  return { ...plan, marketplace: source.branch ? `${repository}@${source.branch}` : repository };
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
    const from = 'path' in source ? source.path : [source.url, source.branch].filter(Boolean).join('#');
    const add = `droid plugin marketplace add ${shellWord(from)}`;
    const id = from === '.' ? `${plan.plugin}@"\${PWD##*/}"` : shellWord(pluginIdOf(asDroidNamesIt(plan)));
    const install = `droid plugin install ${id} --scope project`;
    return `Each teammate trusts the folder. In airgap mode Droid installs nothing by itself: ${add} && ${install}`;
  },
};
