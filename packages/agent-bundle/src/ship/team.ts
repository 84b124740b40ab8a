import { realpathSync } from 'node:fs';
import { join, posix } from 'node:path';
import {
  type Host,
  localMarketplace,
  type ProjectPlan,
  type ProjectSetting,
  type ProjectSource,
  readLayer,
  releaseBranch,
  textOf,
} from '@agent-bundle/hosts';
import { relativeName } from '@agent-bundle/runtime/platform';
import { readPackageJson } from '../compiler/package-json.ts';
import { askGit } from './git.ts';
import { needsBranch, repositoryUrls } from './origin.ts';

/** A team's repository, and the plugin that it is to have. */
export interface Team {
  root: string;
  /** The plugin's project from there, if a clone has it. */
  path: string | undefined;
  /** False if the plugin is elsewhere, and has no URL. */
  hasSource: boolean;
  /** A plan for each source that the plugin may have there, the best first. */
  plans(host: Host): ProjectPlan[];
}

function repositoryOf(folder: string): string | undefined {
  const root = askGit(folder, 'rev-parse', '--show-toplevel');
  return root && realpathSync.native(root);
}

/** A submodule is another repository, which a plain clone lacks. */
function pathIn(root: string, project: string): string | undefined {
  const path = relativeName(root, project);
  const isInside = !/^\.\.(\/|$)|^\/|^\w:/.test(path) && (repositoryOf(project) ?? root) === root;
  if (!isInside) return undefined;
  return posix.normalize(path) === '.' ? '.' : `./${path}`;
}

/** The repository that holds `cwd`. Outside any, `cwd` is taken for the root of one to come. */
export function findTeam(cwd: string, project: { root: string; plugin: string; targets: string[] }): Team {
  const { plugin, targets } = project;
  const root = repositoryOf(cwd) ?? realpathSync.native(cwd);
  const path = pathIn(root, realpathSync.native(project.root));
  const urls = repositoryUrls(project.root, readPackageJson(project.root, () => {})?.about.repository);

  function plans(host: Host): ProjectPlan[] {
    const branch = needsBranch(host, project.root) ? releaseBranch(host.name) : undefined;
    const sources: ProjectSource[] = [...(path ? [{ path }] : []), ...urls.map((url) => ({ url, branch }))];
    const file = host.installer?.marketplace?.file;
    // The author may have renamed it.
    const listed = (file && textOf(readLayer(join(project.root, file)).settings.name)) || plugin;
    return sources.map((source) => {
      const marketplace = 'url' in source && branch ? localMarketplace(plugin).name : listed;
      return { root, plugin, targets, source, marketplace };
    });
  }
  return { root, path, hasSource: Boolean(path ?? urls[0]), plans };
}

export function settingsOf({ installer }: Host, plans: ProjectPlan[]): ProjectSetting[] {
  return plans.flatMap((plan) => installer?.project?.settings(plan) ?? []);
}
