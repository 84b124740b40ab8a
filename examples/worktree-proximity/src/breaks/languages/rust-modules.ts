import { posix } from 'node:path';
import { type Files, firstFile, folderOf, foldersAbove, join, manifestsAbove } from '../files.ts';
import type { Definition } from '../outline/model.ts';

/** The files that are a crate of their own, beside its library. */
const OWN_CRATE = /(^|\/)(main|build|(bin|tests|examples|benches)\/[^/]+)\.rs$/;

function isOwnCrate(path: string): boolean {
  return (
    OWN_CRATE.test(path) &&
    !/(^|\/)src\/(.*\/)?(tests|examples|benches)\/|\/mod\.rs$|(^|\/)src\/(.*\/)?build\.rs$/.test(path)
  );
}

/** The folder of a file's submodules. */
function homeOf(path: string): string {
  return isOwnCrate(path) || /(^|\/)(lib|mod)\.rs$/.test(path) ? folderOf(path) : path.replace(/\.rs$/, '');
}

/** A specifier is `crate`, `super`, `./name` for a `mod name;`, or the name of a crate. */
export async function locate(specifier: string, from: string, files: Files): Promise<string[] | undefined> {
  const file = await firstFile(await placesOf(specifier, from, files), files);
  return file === undefined ? undefined : [file];
}

async function placesOf(specifier: string, from: string, files: Files): Promise<string[]> {
  if (specifier.endsWith('.rs')) return [join(folderOf(from), specifier)];
  if (specifier.startsWith('./'))
    return [`${specifier}.rs`, `${specifier}/mod.rs`].map((name) => join(homeOf(from), name));
  if (specifier === 'crate') return isOwnCrate(from) ? [from] : rootsAbove(from, files);
  if (specifier === 'super') {
    const folder = folderOf(homeOf(from));
    return [join(folder, 'mod.rs'), `${folder}.rs`, ...(await rootsAbove(from, files))];
  }
  const places: string[] = [];
  for (const manifest of await manifestsAbove([from, ...files.changed], 'Cargo.toml', files)) {
    const text = (await files.read(manifest))!;
    const field = (table: string, key: string): string | undefined =>
      new RegExp(`^\\[${table}\\]\\n(?:(?!\\[).*\\n)*?${key}\\s*=\\s*"([^"]+)"`, 'm').exec(text)?.[1];
    const name = field('lib', 'name') ?? field('package', 'name');
    if (name?.replaceAll('-', '_') === specifier)
      places.push(join(folderOf(manifest), field('lib', 'path') ?? 'src/lib.rs'));
  }
  return places;
}

/** Where a library and a program share a folder, a module belongs to the one that declares it. */
async function rootsAbove(from: string, files: Files): Promise<string[]> {
  for (const folder of foldersAbove(from)) {
    const roots = ['lib.rs', 'main.rs'].map((name) => join(folder, name));
    if (!(await firstFile(roots, files))) continue;
    const top = posix.parse(posix.relative(folder || '.', from).split('/')[0]!).name;
    const declares = async (root: string): Promise<boolean> =>
      (await files.read(root))?.includes(`mod ${top};`) === true;
    return !(await declares(roots[0]!)) && (await declares(roots[1]!)) ? roots.toReversed() : roots;
  }
  return [];
}

export function canSee({ visibility, scope: { path } }: Definition, from: string): boolean {
  if (path === from) return true;
  const isInCrate = !isOwnCrate(from) && from.startsWith(/^(.*\/)?src\//.exec(path)?.[0] ?? '');
  const home = visibility === 'private' ? homeOf(path) : visibility === 'pub(super)' ? folderOf(homeOf(path)) : '';
  return isOwnCrate(path) || (isInCrate && (home === '' || from.startsWith(`${home}/`) || from === `${home}.rs`));
}
