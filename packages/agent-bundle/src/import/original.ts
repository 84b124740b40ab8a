import { join, posix } from 'node:path';
import type { Fields } from '@agent-bundle/hosts';
import { parseObject } from './json.ts';
import { type Located, manifestFile } from './locate.ts';
import { readPluginFiles } from './read-files.ts';

/** What the import changed or left behind. */
export interface Note {
  /** A path of the original, or a field of its manifest. */
  part: string;
  reason: string;
}

/** The plugin that is imported, in memory. */
export interface Original {
  files: Map<string, Buffer>;
  manifest: Fields;
  entry: Fields;
  /** Whether its folder is its marketplace's own. */
  isMarketplaceRoot: boolean;
  note(part: string, reason: string): void;
}

export function readOriginal(located: Located, notes: Note[]): Original {
  const { folder, bounds, entry } = located;
  const note = (part: string, reason: string): void => void notes.push({ part, reason });
  const files = readPluginFiles(located, note);
  const manifest = files.has(manifestFile) ? parseObject(files.get(manifestFile)!, join(folder, manifestFile)) : {};
  return { files, manifest, entry, isMarketplaceRoot: folder === bounds && 'source' in entry, note };
}

/** A path as a manifest writes it, as a key of `files`. The plugin's own folder is the empty one. */
export function pathOf(written: string): string {
  return posix
    .normalize(written.replaceAll('\\', '/').replace(/^\$\{CLAUDE_PLUGIN_ROOT\}/, '.'))
    .replace(/^\.\/?$|\/$/, '');
}

/** The files below a folder, by their path in it. */
export function filesUnder({ files }: Original, folder: string): string[] {
  const prefix = folder && `${folder}/`;
  return [...files.keys()].flatMap((path) => (path.startsWith(prefix) ? path.slice(prefix.length) : []));
}

/** What the manifest and the marketplace give for a field that takes one value or a list. */
export function declared({ manifest, entry }: Original, field: string): unknown[] {
  return [manifest[field] ?? [], entry[field] ?? []].flat();
}

/** The objects of a field that takes them inline or in files, after that of the `usual` file. Each file counts once. */
export function declaredObjects(original: Original, field: string, usual: string): { path?: string; value: Fields }[] {
  const given = declared(original, field).map((each) => (typeof each === 'string' ? pathOf(each) : each));
  return [...new Set([...(original.files.has(usual) ? [usual] : []), ...given])].flatMap((each) => {
    if (typeof each !== 'string') return { value: each as Fields };
    const bytes = original.files.get(each);
    try {
      if (bytes) return { path: each, value: parseObject(bytes, each) };
      original.note(field, `The manifest names ${each}, and the plugin has no such file.`);
    } catch {
      const effect = field === 'hooks' ? 'runs none of its hooks' : 'cannot read it';
      original.note(each, `It is left out, because it is no JSON object, and Claude Code ${effect} either.`);
    }
    return [];
  });
}
