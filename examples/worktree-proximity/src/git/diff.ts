import { maskCredentials } from '@agent-bundle/runtime/secrets';
import { forkOf } from './conflicts.ts';
import type { Objects } from './objects.ts';
import { isSecret } from './secrets.ts';
import { fileAt, loadPaths, textOf } from './trees.ts';
import type { Mergeable } from './work.ts';

/** A file that a piece has changed since `from`. One that it has moved has its old name, and then its new one. */
export interface ChangedFile {
  work: Mergeable;
  from: string;
  names: string[];
}

/** A piece's own files. Those of a trunk are what it has changed since the viewer's work left it. */
export async function changedFiles(objects: Objects, work: Mergeable, viewer: Mergeable): Promise<ChangedFile[]> {
  const isTrunk = work.kind === 'trunk';
  if (!isTrunk && work.paths.size === 0) return [];
  const from = isTrunk ? await forkOf(objects, [viewer, work]) : work.bases[0];
  if (!from) return [];
  const text = await objects.git([
    'diff-tree',
    '-r',
    '-z',
    '-M',
    '--name-status',
    '--ignore-submodules',
    from,
    work.commit,
  ]);
  return [...text.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0|\w\0([^\0]+)\0/g)]
    .map(([, ...names]) => ({ work, from, names: names.filter(Boolean) }))
    .filter(({ names }) => isTrunk || names.some((name) => work.paths.has(name)));
}

/** The lines of a unified diff without its header, or one that says why there are none. */
export async function patchOf(objects: Objects, { work, from, names }: ChangedFile): Promise<string[]> {
  await loadPaths(objects, [from, work.commit], names, { contents: true });
  const files = [fileAt(objects, from, names[0]!), fileAt(objects, work.commit, names.at(-1)!)];
  const texts = files.map((file) => textOf(objects, file));
  if (await isSecret(objects, [work], names, texts)) return ['Not shown: it may hold a secret.'];
  if (texts.includes(undefined)) return ['Not shown: it is binary, or over 1 MB.'];

  const blobs = files.map((file) => file?.id ?? objects.write('blob', Buffer.alloc(0)));
  const patch = await objects.git(['diff', '--no-ext-diff', '--no-textconv', '--no-color', '--text', '-U3', ...blobs]);
  const lines = patch.split(/\r?\n/).slice(0, -1);
  const start = lines.findIndex((line) => line.startsWith('@@'));
  if (start < 0) return ['No line changed.'];
  return [...(files[1] ? [] : ['Removed.']), ...lines.slice(start).map(maskCredentials)];
}
