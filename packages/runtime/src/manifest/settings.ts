import { keepSecret } from '../platform/log.ts';
import { problem } from '../platform/problems.ts';
import { findMisfit, type ListType } from './setting-values.ts';

/** The project's settings by key. `.agent-bundle/types.d.ts` fills this in. */
export interface Settings {}

/** A value that the plugin's user may choose, as the config declares it. */
export type SettingConfig = { description: string } & (
  | (Open & { type: 'string'; default?: string; choices?: readonly string[] })
  | (Open & { type: 'number'; default?: number })
  | (Open & { type: 'boolean'; default?: boolean })
  | (ListType & {
      default?: readonly (string | Record<string, string | number | boolean>)[];
      secret?: false;
      /** With `add`, the repository's items follow the person's or the default's, and it can take none away. */
      project?: boolean | 'add';
    })
  /** It has no default, because that would be written into the plugin. */
  | { type: 'string'; default?: undefined; secret: true; project?: false; choices?: undefined }
);

interface Open {
  secret?: false;
  /** The repository may set it, in `.agent-bundle/<plugin>.json`. The person's own choice wins. */
  project?: boolean;
}

export type Setting = SettingConfig & {
  key: string;
  /** `<PLUGIN>_<KEY>`, which works on every host. */
  variable: string;
  /** By host: the variables that may hold the value, in order. Absent where only `variable` does. */
  sources?: Record<string, string[]>;
};

/** What a repository sets, by key. Each fits its type. */
export type ProjectValues = Record<string, unknown>;

/** The values that a request on a host gets. */
export type SettingsReader = (host: string, project?: () => ProjectValues) => Settings;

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
  return (host, project) => {
    const getters = settings.map((setting) => [
      setting.key,
      { enumerable: true, get: () => readSetting(setting, readChoice(setting, host, env), project) },
    ]);
    return Object.defineProperties({}, Object.fromEntries(getters));
  };
}

/** How a variable holds a value. */
export function settingText(value: unknown): string {
  return Array.isArray(value) ? JSON.stringify(value) : String(value);
}

function readSetting(setting: Setting, chosen: unknown, project?: () => ProjectValues): unknown {
  const isWanted = setting.project === 'add' || (setting.project && chosen === undefined);
  const values = (isWanted && project?.()) || {};
  const projects = Object.hasOwn(values, setting.key) ? values[setting.key] : undefined;
  if (setting.type !== 'list') return chosen ?? projects ?? setting.default;
  const lists =
    setting.project === 'add' ? [chosen ?? setting.default, projects] : [chosen ?? projects ?? setting.default];
  // A copy, so that no route changes what the next one reads.
  return structuredClone(lists.flatMap((list) => list ?? []));
}

/** The person's own choice, if they have made one. */
function readChoice(setting: Setting, host: string, env: NodeJS.ProcessEnv): unknown {
  // Hosts pass a setting that nobody has chosen as an empty variable.
  const source = (setting.sources?.[host] ?? [setting.variable]).find((name) => env[name]);
  if (!source) return undefined;
  const value = parseValue(setting, env[source]!);
  const misfit = findMisfit(setting, value, setting.key);
  if (!misfit) return value;
  throw problem('setting-invalid', `The setting ${misfit}`, `Correct ${source}, or the host's setting.`);
}

function parseValue({ type }: Setting, text: string): unknown {
  if (type === 'string') return text;
  if (type === 'boolean') return booleans.get(text.trim().toLowerCase());
  return type === 'number' ? parseNumber(text) : parseList(text.trim());
}

function parseList(text: string): unknown {
  if (!text.startsWith('[')) return text.split(',').flatMap((item) => item.trim() || []);
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function parseNumber(text: string): number | undefined {
  return text.trim() && Number.isFinite(Number(text)) ? Number(text) : undefined;
}
