import { claudeLikeSettings } from '../common/marketplace-settings.ts';
import type { ProjectScope } from '../project-scope.ts';

export const copilotSettingsFile = '.github/copilot/settings.json';

export const copilotProject: ProjectScope = {
  settings: (plan) => claudeLikeSettings(copilotSettingsFile, plan),
  next: () => 'Each teammate trusts the folder.',
};
