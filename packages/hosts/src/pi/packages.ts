import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { globMatcher } from '@agent-bundle/runtime/host';
import { fieldsOf, listOf, textOf } from '../common/fields.ts';
import { readLayer } from '../common/switches.ts';
import type { HostProgram } from '../installer.ts';
import { agentFolder, entryFile } from './layout.ts';

/** An entry of `packages` in one of Pi's settings files. */
export interface Package {
  file: string;
  folder: string;
  /** False if its filter leaves our extension out. */
  loadsHooks: boolean;
}

export function settingsFolder({ env }: HostProgram): string {
  return fromHome(env.PI_CODING_AGENT_DIR || `~/${agentFolder}`, env.HOME);
}

function fromHome(path: string, home: string): string {
  return path.replace(/^~(?=\/|$)/, () => home);
}

/** Those of the settings in a folder, from which a relative path counts. */
export function packagesIn(folder: string, { env }: HostProgram): Package[] {
  const { file, settings } = readLayer(join(folder, 'settings.json'));
  return listOf(settings.packages).map((entry) => {
    const { source = entry, extensions, autoload } = fieldsOf(entry);
    const path = resolve(dirname(file), fromHome(textOf(source), env.HOME));
    const patterns = Array.isArray(extensions) ? extensions.map(textOf) : undefined;
    return { file, folder: path, loadsHooks: !patterns || passes(patterns, path, autoload === false) };
  });
}

/** `-path` beats `+path`, which beats `!glob`, which beats a plain glob. A `change` starts from the user's own entry. */
function passes(patterns: string[], folder: string, isChange: boolean): boolean {
  const names = [entryFile, basename(entryFile), join(folder, entryFile)];
  const marked = (sign: string): string[] => patterns.flatMap((each) => (each[0] === sign ? each.slice(1) : []));
  const isNamed = (sign: string): boolean => marked(sign).some((path) => resolve(folder, path) === names[2]);
  const matches = (globs: string[]): boolean => globs.some((glob) => names.some(globMatcher(glob)));
  if (isNamed('-') || isNamed('+')) return !isNamed('-');
  if (matches(marked('!'))) return false;
  const plain = patterns.filter((each) => !/^[-+!]/.test(each));
  return isChange || (plain.length > 0 ? matches(plain) : patterns.length > 0);
}

/** Whether a folder holds this plugin, as we built it. */
export function holdsPlugin(folder: string, plugin: string): boolean {
  const isOurs = ['.generated.json', '.development'].some((mark) => existsSync(join(folder, mark)));
  // A package may have another name on npm.
  const { name, agentBundle } = readLayer(join(folder, 'package.json')).settings;
  return isOurs && (fieldsOf(agentBundle).plugin ?? name) === plugin;
}
