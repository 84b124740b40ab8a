import type { Host } from '@agent-bundle/hosts';
import type { Setting, SettingConfig } from '@agent-bundle/runtime/host';
import { z } from 'zod';
import { checkFields } from './check/values.ts';
import type { Problem } from './diagnostics.ts';

type Refuse = (problem: Pick<Problem, 'cause' | 'fix'>) => void;

const settingShape = {
  type: z.enum(['string', 'number', 'boolean']),
  description: z.string('Tell the user what the setting does.').trim().min(1),
  default: z.union([z.string(), z.number(), z.boolean()], 'Give a string, a number or a boolean.').optional(),
  secret: z.boolean('Use true or false.').optional(),
};

/** Checks the config's `settings`, with any that the framework adds, and says where each host keeps them. */
export function readSettings(
  plugin: string,
  hosts: Host[],
  declared: Record<string, unknown>[],
  refuse: Refuse,
): Setting[] {
  const settings: Setting[] = [];
  for (const [key, value] of declared.flatMap(Object.entries)) {
    const config = checkSetting(key, value, refuse);
    if (!config) continue;
    const setting: Setting = { key, ...config, variable: variableOf(plugin, key) };
    const twin = settings.find((other) => other.key.toUpperCase() === key.toUpperCase());
    if (twin?.key === key) refuse({ cause: `The framework adds a setting "${key}" of its own.`, fix: 'Rename yours.' });
    else if (twin)
      refuse({ cause: `The settings "${twin.key}" and "${key}" differ only in case.`, fix: 'Rename one of them.' });
    const sources = hosts.map((host) => [host.name, host.plugin.settingSources?.(setting)]);
    settings.push({ ...setting, sources: Object.fromEntries(sources.filter(([, names]) => names)) });
  }
  return settings;
}

function checkSetting(key: string, value: unknown, refuse: Refuse): SettingConfig | undefined {
  const label = `config.settings.${key}`;
  const { fields, problems } = checkFields(settingShape, value, label);
  if (!/^[a-z][a-zA-Z0-9]*$/.test(key)) {
    problems.push({ cause: `"${key}" cannot be a setting's key.`, fix: 'Use camelCase, as in "testCommand".' });
  }
  if (fields.secret && fields.default !== undefined) {
    problems.push({
      cause: `${label} is secret, but its default would ship in the plugin.`,
      fix: 'Remove the default.',
    });
  } else if (fields.type && fields.default !== undefined && typeof fields.default !== fields.type) {
    problems.push({ cause: `${label}.default is a ${typeof fields.default}.`, fix: `Give a ${fields.type}.` });
  }
  if (fields.secret && fields.type && fields.type !== 'string') {
    problems.push({ cause: `${label} is a secret ${fields.type}.`, fix: "A secret has type: 'string'." });
  }
  problems.forEach(refuse);
  return problems.length === 0 ? (fields as SettingConfig) : undefined;
}

/** `testCommand` of `quality-gate` is `QUALITY_GATE_TEST_COMMAND`. A variable cannot start with a digit. */
function variableOf(plugin: string, key: string): string {
  const words = `${plugin.replaceAll('-', '_')}_${key.replace(/([a-z0-9])([A-Z])/g, '$1_$2')}`;
  return words.toUpperCase().replace(/^\d/, '_$&');
}
