import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { type Fields, fieldsOf, listOf, textOf } from '@agent-bundle/hosts';
import { problem } from '@agent-bundle/runtime/platform';
import { suggest } from '../compiler/diagnostics.ts';
import { isWithin } from '../within.ts';
import { fetchPackage, fetchRepository, gitUrlOf } from './fetch.ts';
import { readObject } from './json.ts';

export const manifestFile = '.claude-plugin/plugin.json';
export const marketplaceFile = '.claude-plugin/marketplace.json';

/** A plugin on this machine. Both paths are real. */
export interface Located {
  folder: string;
  /** Its marketplace or repository. A link that leads out of that is not followed. */
  bounds: string;
  /** What its marketplace says of it. */
  entry: Fields;
  /** The name to use if nothing gives one. */
  fallbackName: string;
}

/** `source` is a plugin or a marketplace, as a path or a git URL. What must be fetched goes into `scratch`. */
export function locate(source: string, name: string | undefined, cwd: string, scratch: string): Located {
  const [, named, market] = /^([\w.-]+)@(.+)/s.exec(source) ?? [];
  const isThere = existsSync(resolve(cwd, source));
  if (!name && named && !isThere && !gitUrlOf(source)) return locate(market!, named, cwd, scratch);

  const [address = '', revision] = source.split('#');
  const url = isThere ? undefined : gitUrlOf(address);
  if (!isThere && !url)
    throw problem('file-unusable', `There is no ${resolve(cwd, source)}.`, "Name a plugin's folder, or a marketplace.");
  const path = realpathSync.native(url ? fetchRepository(url, revision, scratch) : resolve(cwd, source));
  const isFile = statSync(path).isFile();
  const parent = isFile ? dirname(path) : path;
  const top = basename(parent) === '.claude-plugin' ? dirname(parent) : parent;
  if (isFile && !path.endsWith('.json'))
    throw problem('file-unusable', `${path} is a file.`, "Name a plugin's folder, or a marketplace.");
  const listing = isFile && basename(path) !== 'plugin.json' ? path : join(top, marketplaceFile);
  const itself = {
    folder: top,
    bounds: url ? top : boundsOf(top),
    entry: {},
    fallbackName: basename(url ?? top, '.git'),
  };
  if (!existsSync(listing)) {
    if (!name) return itself;
    throw problem('file-unusable', `${source} has no ${marketplaceFile}.`, 'If it is the plugin itself, give no name.');
  }

  const marketplace = readObject(listing);
  const entries = listOf(marketplace.plugins).map(fieldsOf);
  const names = entries.map((entry) => textOf(entry.name));
  if (!name && existsSync(join(top, manifestFile))) {
    const own = entries.filter((entry) => typeof entry.source === 'string' && resolve(top, entry.source) === top);
    return { ...itself, entry: own.length === 1 ? own[0]! : {} };
  }
  const entry = name ? entries[names.indexOf(name)] : entries.length === 1 ? entries[0] : undefined;
  if (entry) return { ...locateEntry(entry, marketplace, top, scratch), entry, fallbackName: textOf(entry.name) };
  if (name) throw problem('file-unusable', `The marketplace lists no "${name}".`, suggest(name, names));
  const fix = `Run "agent-bundle import <marketplace> <name> <dir>" with one of: ${names.join(', ')}.`;
  throw problem('file-unusable', `${source} is a marketplace of ${names.length} plugins.`, fix);
}

/** Claude Code follows a plugin's links to the other files of its marketplace. */
function boundsOf(folder: string): string {
  for (let above = folder; dirname(above) !== above; above = dirname(above)) {
    if (existsSync(join(above, marketplaceFile))) return above;
  }
  return folder;
}

function locateEntry(
  entry: Fields,
  marketplace: Fields,
  top: string,
  scratch: string,
): Pick<Located, 'folder' | 'bounds'> {
  const refuse = (cause: string): never => {
    throw problem(
      'file-unusable',
      `The source of "${entry.name}" ${cause}.`,
      "Import the plugin's own folder instead.",
    );
  };
  function inside(base: string, ...path: string[]): Pick<Located, 'folder' | 'bounds'> {
    const [bounds, place] = [realpathSync.native(base), resolve(base, ...path)];
    if (!statSync(place, { throwIfNoEntry: false })?.isDirectory()) refuse(`is ${path.join('/')}, which is no folder`);
    const folder = realpathSync.native(place);
    return isWithin(bounds, folder) ? { folder, bounds } : refuse('leads out of its repository');
  }
  if (typeof entry.source === 'string') {
    const base = entry.source.startsWith('./') ? '' : textOf(fieldsOf(marketplace.metadata).pluginRoot);
    return inside(top, base || '.', entry.source);
  }
  const { source: kind, repo, url, path, ref, sha, package: name, version, registry } = fieldsOf(entry.source);
  if (kind === 'npm') {
    const spec = [name, version].filter(Boolean).join('@');
    return inside(fetchPackage(spec, textOf(registry) || undefined, scratch));
  }
  if (!['github', 'url', 'git', 'git-subdir'].includes(textOf(kind)))
    refuse(`is of the kind "${kind}", which is not fetched`);
  const address = gitUrlOf(textOf(repo ?? url)) ?? refuse('is no git URL');
  return inside(fetchRepository(address, textOf(sha ?? ref) || undefined, scratch), textOf(path));
}
