import { type Fields, fieldsOf } from '../common/fields.ts';
import { claudeLikeSettings, pluginIdOf } from '../common/marketplace-settings.ts';
import { copilotSettingsFile } from '../copilot/project.ts';
import type { ProjectPlan, ProjectScope, ProjectSetting } from '../project-scope.ts';

const file = '.claude/settings.json';

/** Without this, `claude --print` starts before it has the plugin. */
const waitForPlugins: ProjectSetting = {
  file,
  path: ['env', 'CLAUDE_CODE_SYNC_PLUGIN_INSTALL'],
  value: '1',
  isNeeded: ({ extraKnownMarketplaces }: Fields) => Object.keys(fieldsOf(extraKnownMarketplaces)).length > 0,
};

/** Copilot CLI reads this file too. With no build of its own it would load this one, whose guards deny its every call. */
function keepFromCopilot(plan: ProjectPlan): ProjectSetting[] {
  const hasOwnBuild = plan.targets.includes('copilot');
  return hasOwnBuild ? [] : [{ file: copilotSettingsFile, path: ['enabledPlugins', pluginIdOf(plan)], value: false }];
}

export const claudeProject: ProjectScope = {
  settings: (plan) => [waitForPlugins, ...claudeLikeSettings(file, plan), ...keepFromCopilot(plan)],
  next: (plan) =>
    'path' in plan.source
      ? 'Each teammate trusts the folder.'
      : `Each teammate trusts the folder, and then runs "claude plugin install ${pluginIdOf(plan)} --scope project" once.`,
  onlyAtRoot: true,
};
