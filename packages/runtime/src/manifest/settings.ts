import { keepSecret } from '../platform/log.ts';
import { problem } from '../platform/problems.ts';

/** The project's settings by key. `.agent-bundle/types.d.ts` fills this in. */
export interface Settings {}

/** A value that the plugin's user may choose, as the config declares it. */
export type SettingConfig = { description: string } & (
  | { type: 'string'; default?: string; secret?: false }
  /** It has no default, because that would be written into the plugin. */
  | { type: 'string'; default?: undefined; secret: true }
  | { type: 'number'; default?: number; secret?: false }
  | { type: 'boolean'; default?: boolean; secret?: false }
);

export type Setting = SettingConfig & {
  key: string;
  /** `<PLUGIN>_<KEY>`, which works on every host. */
  variable: string;
  /** By host: the variables that may hold the value, in order. Absent where only `variable` does. */
  sources?: Record<string, string[]>;
};

/** The values that a request on a host gets. */
export type SettingsReader = (host: string) => Settings;

const booleans = new Map([
  ...['true', 'yes', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', '0'].map((word) => [word, false] as const),
]);

/** Every variable that may hold a secret setting, on any host. */
export function secretVariables(settings: Setting[]): string[] {
  return settings
    .filter(({ secret }) => secret)
    .flatMap(({ variable, sources = {} }) => [variable, ...Object.values(sources).flat()]);
}

/** A value is read when it is used, so a bad one fails only the routes that need it. */
export function settingsReader(settings: Setting[], env: NodeJS.ProcessEnv = process.env): SettingsReader {
  for (const name of secretVariables(settings)) keepSecret(env[name]);
  return (host) => {
    const getters = settings.map((setting) => [
      setting.key,
      { enumerable: true, get: () => readSetting(setting, host, env) },
    ]);
    return Object.defineProperties({}, Object.fromEntries(getters));
  };
}

function readSetting(setting: Setting, host: string, env: NodeJS.ProcessEnv): SettingConfig['default'] {
  // Hosts pass a setting that nobody has chosen as an empty variable.
  const source = (setting.sources?.[host] ?? [setting.variable]).find((name) => env[name]);
  if (!source) return setting.default;
  const text = env[source]!;
  if (setting.type === 'string') return text;
  const value = setting.type === 'boolean' ? booleans.get(text.trim().toLowerCase()) : parseNumber(text);
  if (value !== undefined) return value;
  const expected = setting.type === 'boolean' ? 'true or false' : 'a number';
  // Without the value: this message is logged, and may reach the model.
  throw problem(
    'setting-invalid',
    `The setting "${setting.key}" must be ${expected}.`,
    `Correct ${source}, or the host's setting.`,
  );
}

function parseNumber(text: string): number | undefined {
  return text.trim() && Number.isFinite(Number(text)) ? Number(text) : undefined;
}
