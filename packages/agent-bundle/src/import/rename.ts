import type { Files } from '@agent-bundle/hosts';
import type { Original } from './original.ts';
import { hooksFile } from '../compiler/command-hooks/read.ts';

/**
 * A renamed plugin's parts and tools have another prefix. So its Markdown and its hooks file, where a guard would
 * otherwise match nothing, get the new one. Scripts stay as they are, and those that hold the old one are named.
 */
export function withNewName(files: Files, from: string, to: string, { note }: Original): Files {
  const partNames = Object.keys(files).flatMap((path) => /^src\/\w+\/([\w-]+)/.exec(path)?.[1] ?? []);
  const old = from.replace(/\W/g, '\\$&');
  const asPrefix = partNames.length > 0 ? `|(?<![\\w-])${old}(?=:(?:${partNames.join('|')})\\b)` : '';
  const mention = new RegExp(`(?<=mcp__plugin_)${old}(?=_)|(?<=\\bplugin:)${old}(?=:)${asPrefix}`, 'g');
  const renamed = Object.entries(files).map(([path, contents]) => {
    // Latin-1 gives every other byte back as it was.
    const text = Buffer.from(contents).toString('latin1');
    const changed = text.replace(mention, to);
    if (changed === text) return [path, contents];
    const isRewritten = path === hooksFile || /^src\/.*\.md$/.test(path);
    if (isRewritten) note(path, `Its parts and tools of "${from}" are now those of "${to}".`);
    else if (!path.endsWith('.md')) note(path, `It names a part or a tool of "${from}". Change that to "${to}".`);
    return [path, isRewritten ? Buffer.from(changed, 'latin1') : contents];
  });
  return Object.fromEntries(renamed);
}
