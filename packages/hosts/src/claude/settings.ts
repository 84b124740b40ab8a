import type { Setting } from '@agent-bundle/runtime/host';
import { describeSetting } from '../common/settings.ts';

/** Where Claude Code gives a hook the option. */
function optionVariable({ key }: Setting): string {
  return `CLAUDE_PLUGIN_OPTION_${key.toUpperCase()}`;
}

export function claudeSettingSources(setting: Setting): string[] {
  return [optionVariable(setting), setting.variable];
}

/** The manifest's `userConfig`. */
export function userConfig(settings: Setting[]): object | undefined {
  const options = settings.map((setting) => {
    const { key, type, secret } = setting;
    return [key, { type, title: key, description: describeSetting(setting), sensitive: secret }];
  });
  return options.length > 0 ? Object.fromEntries(options) : undefined;
}

/** A server gets only the options that it asks for, so ours ask under the names that hooks get. */
export function optionsForServer(settings: Setting[]): object | undefined {
  const variables = settings.map((setting) => [optionVariable(setting), `\${user_config.${setting.key}}`]);
  return variables.length > 0 ? Object.fromEntries(variables) : undefined;
}
