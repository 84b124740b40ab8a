import type { Host } from '@agent-bundle/hosts';
import { findMisfit, type Setting, type SettingConfig } from '@agent-bundle/runtime/host';
import { z } from 'zod';
import { checkFields, ifSound } from './check/values.ts';
import type { Refuse } from './diagnostics.ts';

const scalars = ['string', 'number', 'boolean'] as const;
const choices = z.array(z.string(), 'List the strings that it may be.').min(1).optional();
const field = z
  .strictObject(
    { type: z.enum(scalars), choices, optional: z.boolean('Use true or false.').optional() },
    'A field is { type, choices?, optional? }.',
  )
  .refine((each) => each.type === 'string' || !each.choices, 'Only a string has choices.');

const settingShape = {
  type: z.enum([...scalars, 'list']),
  description: z.string('Tell the user what the setting does.').trim().min(1),
  default: z.union([z.string(), z.number(), z.boolean(), z.array(z.unknown())], 'Give a value of its type.').optional(),
  choices,
  fields: z.record(z.string(), field, 'Write fields: { name: { type } }.').optional(),
  project: z.union([z.boolean(), z.literal('add')], "Use true, or 'add' for a list.").optional(),
  secret: z.boolean('Use true or false.').optional(),
};

/** Checks the config's `settings`, with any that the framework adds, and says where each host keeps them. */
export function readSettings(plugin: string, hosts: Host[], declared: object[], refuse: Refuse): Setting[] {
  const settings: Setting[] = [];
  for (const [key, value] of declared.flatMap(Object.entries)) {
    const config = ifSound(refuse, (refuse) => checkSetting(key, value, refuse));
    if (!config) continue;
    const setting: Setting = { key, ...config, variable: variableOf(plugin, key) };
    const twin = settings.find((other) => other.key.toUpperCase() === key.toUpperCase());
    if (twin?.key === key) refuse(`The framework adds a setting "${key}" of its own.`, 'Rename yours.');
    else if (twin) refuse(`The settings "${twin.key}" and "${key}" differ only in case.`, 'Rename one of them.');
    const sources = hosts.map((host) => [host.name, host.plugin.settingSources?.(setting)]);
    settings.push({ ...setting, sources: Object.fromEntries(sources.filter(([, names]) => names)) });
  }
  return settings;
}

function checkSetting(key: string, value: unknown, refuse: Refuse): SettingConfig {
  const label = `config.settings.${key}`;
  const fields = checkFields(settingShape, value, label, refuse);
  const { type, secret, project, default: usual } = fields;
  if (!/^[a-z][a-zA-Z0-9]*$/.test(key)) {
    refuse(`"${key}" cannot be a setting's key.`, 'Use camelCase, as in "testCommand".');
  }
  if (usual !== undefined) {
    if (secret) refuse(`${label} is secret, but its default would ship in the plugin.`, 'Remove the default.');
    else if (type && kindOf(usual) !== type) refuse(`${label}.default is a ${kindOf(usual)}.`, `Give a ${type}.`);
    else if (type) {
      const misfit = findMisfit(fields as SettingConfig, usual, `${label}.default`);
      if (misfit) refuse(misfit, 'Correct it.');
    }
  }
  if (secret && type && type !== 'string') refuse(`${label} is a secret ${type}.`, "A secret has type: 'string'.");
  if (secret && project) refuse(`${label} is secret, and a repository is no place for one.`, 'Remove "project".');
  if (type && type !== 'list' && (project === 'add' || fields.fields))
    refuse(`${label} is no list.`, "Only type: 'list' has fields, or project: 'add'.");
  if (type && type !== 'string' && fields.choices) refuse(`${label} is no string.`, 'Remove its choices.');
  return fields as SettingConfig;
}

function kindOf(value: unknown): string {
  return Array.isArray(value) ? 'list' : typeof value;
}

/** `testCommand` of `quality-gate` is `QUALITY_GATE_TEST_COMMAND`. A variable cannot start with a digit. */
function variableOf(plugin: string, key: string): string {
  const words = `${plugin.replaceAll('-', '_')}_${key.replace(/([a-z0-9])([A-Z])/g, '$1_$2')}`;
  return words.toUpperCase().replace(/^\d/, '_$&');
}
