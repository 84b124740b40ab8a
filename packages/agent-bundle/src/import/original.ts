import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Fields } from '@agent-bundle/hosts';
import { looksLikeSecret } from '@agent-bundle/runtime/secrets';
import { maxMegabytes } from '../compiler/content/files.ts';
import { mayHoldSecret } from '../compiler/content/secret-files.ts';
import { keepRunBit } from '../write-files.ts';
import { parseObject } from './json.ts';
import { isWithin, type Located, manifestFile } from './locate.ts';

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

const litter = /^(\.git|\.DS_Store|Thumbs\.db|__pycache__)$/;

export function readOriginal({ folder, bounds, entry }: Located, notes: Note[]): Original {
  const files = new Map<string, Buffer>();
  const note = (part: string, reason: string): void => void notes.push({ part, reason });

  function visit(path: string, above: string[]): void {
    const place = join(folder, path);
    if (!existsSync(place)) return note(path, 'It is left out, because it is a link that leads nowhere.');
    const real = realpathSync.native(place);
    if (!isWithin(bounds, real))
      return note(path, `It is left out, because it is a link out of the plugin, to ${real}.`);
    if (above.includes(real)) return note(path, 'It is left out, because it is a link to a folder that holds it.');
    const stats = statSync(real);
    if (stats.isDirectory()) {
      const names = readdirSync(real).filter((name) => !litter.test(name));
      for (const name of names.sort()) visit(posix.join(path, name), [...above, real]);
    } else if (!stats.isFile()) note(path, 'It is left out, because it is neither a file nor a folder.');
    else if (stats.size > maxMegabytes * 1e6) note(path, `It is left out, because it is over ${maxMegabytes} MB.`);
    else {
      const bytes = readFileSync(real);
      if (mayHoldSecret(path, bytes) || (real !== place && looksLikeSecret(real) && mayHoldSecret(real, bytes)))
        return note(
          path,
          'It is left out, because it may hold a secret, which everyone who installs the plugin would get.',
        );
      if (stats.mode & 0o100) keepRunBit(bytes);
      files.set(path, bytes);
    }
  }

  visit('', []);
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
    } catch (error) {
      // Claude Code loads the rest of the plugin. But a guard must not go missing.
      if (field === 'hooks') throw error;
      original.note(each, 'It is left out, because it is no JSON object, and Claude Code cannot read it either.');
    }
    return [];
  });
}
