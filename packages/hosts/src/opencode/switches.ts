import { join } from 'node:path';
import stripJsonComments from 'strip-json-comments';
import { listOf, textOf } from '../common/fields.ts';
import { offInFile, readLayer } from '../common/switches.ts';
import { ancestorsOf } from '../common/walk.ts';
import type { HostProgram, SwitchedOff } from '../installer.ts';
import { pluginId } from './module/parts.ts';
import { versionOf } from './version.ts';

export function configFolder({ env }: HostProgram): string {
  return env.OPENCODE_CONFIG_DIR || join(env.XDG_CONFIG_HOME || join(env.HOME, '.config'), 'opencode');
}

function parseConfig(text: string): unknown {
  return JSON.parse(stripJsonComments(text, { trailingCommas: true }));
}

/** In version 2, an entry of `plugins` that starts with "-" takes out those that it names. The last that names one counts. */
function findRemoval(opencode: HostProgram, plugin: string, cwd: string): SwitchedOff[] {
  const { OPENCODE_CONFIG: extra, OPENCODE_CONFIG_CONTENT: inline = '' } = opencode.env;
  const ancestors = ancestorsOf(cwd).toSorted((a, b) => a.length - b.length);
  const folders = [configFolder(opencode), ...ancestors, ...ancestors.map((folder) => join(folder, '.opencode'))];
  const files = folders.flatMap((folder) => ['opencode.json', 'opencode.jsonc'].map((name) => join(folder, name)));
  const layers = [...files, ...(extra ? [extra] : [])].map((file) => readLayer(file, parseConfig));
  const entries = [...layers, { file: 'OPENCODE_CONFIG_CONTENT', settings: parseInline(inline) }].flatMap(
    ({ file, settings }) =>
      [settings.plugin, settings.plugins].flatMap(listOf).map((entry) => [textOf(entry), file] as const),
  );
  const names = ['*', pluginId('*'), pluginId(plugin)];
  const [entry, file] = entries.findLast(([text]) => names.includes(text.replace(/^-/, ''))) ?? [''];
  return entry.startsWith('-') ? [offInFile(`The plugin entry "${entry}"`, file!)] : [];
}

function parseInline(text: string): Record<string, unknown> {
  try {
    return { ...(parseConfig(text) as object) };
  } catch {
    return {};
  }
}

export async function findOpencodeSwitches(opencode: HostProgram, plugin: string, cwd: string): Promise<SwitchedOff[]> {
  if (versionOf(await opencode.run(['--version'])) === 2) return findRemoval(opencode, plugin, cwd);
  const isPure = /^(1|true|yes|on)$/i.test(opencode.env.OPENCODE_PURE ?? '');
  return isPure ? [{ cause: 'OPENCODE_PURE is set.', fix: 'Unset it.' }] : [];
}
