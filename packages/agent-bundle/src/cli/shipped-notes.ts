import { maxKeptBytes } from '@agent-bundle/runtime/platform';
import type { Compilation } from '../compiler/compile.ts';
import { formatBytes, formatTable, indent, plural, sizeOf } from './output.ts';

/** What each package that could not be bundled costs, with all that it needs. */
export function packagesNote({ packages, artifact }: Compilation): string | undefined {
  if (packages.length === 0) return undefined;
  const rows = packages.map(({ name, version = '', skill, bytes, files, platforms }) => [
    `${name} ${version}`.trim() + (skill ? `, in the skill ${skill}` : ''),
    formatBytes(bytes),
    plural(files, 'file'),
    platforms.length > 0 ? `native code for ${platforms.join(', ')}${platforms.length === 1 ? ' only' : ''}` : '',
  ]);
  const lines = ['These packages cannot be bundled, and ship whole:', indent(formatTable(rows))];
  const tied = packages.filter(({ platforms }) => platforms.length === 1).map(({ name }) => name);
  if (tied.length > 0)
    lines.push(`The native code of ${[...new Set(tied)].join(', ')} ties the artifact to one platform.`);
  if (Object.values(artifact).some((files) => sizeOf(files) > maxKeptBytes)) {
    lines.push(`Over ${maxKeptBytes >> 20} MB, an open session in Codex does not go on through an update.`);
  }
  return lines.join('\n');
}

const maxListed = 10;

/** The build guesses at some of these, and everyone who installs the plugin gets them. */
export function ownFilesNote({ ownFiles }: Compilation): string | undefined {
  if (ownFiles.length === 0) return undefined;
  const rest = ownFiles.length - maxListed;
  const lines = [...ownFiles.slice(0, maxListed), ...(rest > 0 ? [`and ${rest} more, which --json lists`] : [])];
  return `These files ship, because your code may read them:\n${indent(lines.join('\n'))}`;
}
