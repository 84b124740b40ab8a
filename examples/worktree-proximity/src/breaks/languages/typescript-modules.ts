import enhanced from 'enhanced-resolve';
import { type Files, firstFile, folderOf, foldersAbove, join, manifestsAbove, once } from '../files.ts';

const EXTENSIONS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs', '.d.ts', '.vue', '.json'];

/** The root of the repository, as the resolver sees it. A path that leaves it is then known by its start. */
const ROOT = '/repository';

/** A `tsconfig.json` may extend one in `node_modules`, which no tree has. */
const LIBRARY_CONFIG = /"extends"\s*:\s*"[^.][^"]*"/;

/** A file that no tree has, because a build makes it from one in `src`. */
const BUILT_FILE = /\/(?:dist|build|out)\/(?:(?:esm|cjs|src)\/)?(.+)\.[cm]?js$/;

type Resolve = (folder: string, specifier: string) => Promise<string | undefined>;

const projects = new WeakMap<Files, { resolve: Resolve; packages: Promise<Map<string, string>> }>();

/** It knows `tsconfig.json` paths, and workspace packages that are neither linked nor built. */
export async function locate(specifier: string, from: string, files: Files): Promise<string[] | undefined> {
  if (!projects.has(files)) projects.set(files, { resolve: createResolve(files), packages: packagesOf(files) });
  const { resolve, packages } = projects.get(files)!;
  const ways: [folder: string, specifier: string][] = [[folderOf(from), specifier]];

  const [, name = '', subpath = ''] = /^((?:@[\w.-]+\/)?\w[\w.-]*)(\/.*)?$/.exec(specifier) ?? [];
  const home = (await packages).get(name);
  // A package's entry is often built from the source that agents edit.
  if (home !== undefined) ways.push([home, `./src${subpath}`], [home, specifier], [home, `.${subpath}`]);
  // Frameworks set these in files that they generate.
  const [, alias, inner] = /^(\$lib|@|~)(\/.*|$)/.exec(specifier) ?? [];
  for (const folder of alias ? foldersAbove(from) : [])
    ways.push([folder, `./src${alias === '$lib' ? '/lib' : ''}${inner}`]);

  for (const way of ways) {
    const path = await resolve(...way);
    if (path !== undefined) return [path];
  }
  return undefined;
}

function createResolve(files: Files): Resolve {
  const read = once(async (path) =>
    path.startsWith(`${ROOT}/`) && !path.includes('/node_modules/')
      ? files.read(path.slice(ROOT.length + 1))
      : undefined,
  );
  const sourceOf = once(async (path) => {
    if ((await read(path)) !== undefined) return path;
    const sources = BUILT_FILE.test(path) ? EXTENSIONS.map((end) => path.replace(BUILT_FILE, `/src/$1${end}`)) : [];
    return firstFile(sources, { ...files, read });
  });
  const missing = Object.assign(new Error('No such file.'), { code: 'ENOENT' });
  type Callback = (error: Error | null, result?: unknown) => void;
  const fileSystem = {
    readFile(path: string, ...rest: unknown[]): void {
      const done = rest.at(-1) as Callback;
      read(path).then(
        (text) => (text === undefined ? done(missing) : done(null, text.replace(LIBRARY_CONFIG, '"extends": []'))),
        done,
      );
    },
    stat(path: string, ...rest: unknown[]): void {
      const done = rest.at(-1) as Callback;
      if (path.includes('/node_modules')) return done(missing);
      // What is no file may as well be a folder: nothing will be found in it.
      sourceOf(path).then((file) => {
        if (!file && path.endsWith('.json')) done(missing);
        else done(null, { isFile: () => file !== undefined, isDirectory: () => !file });
      }, done);
    },
  } as unknown as enhanced.FileSystem;

  // The second is for a `tsconfig.json` that cannot be read.
  const resolvers = [true, false].map((tsconfig) =>
    enhanced.create({
      fileSystem,
      tsconfig,
      symlinks: false,
      extensions: EXTENSIONS,
      extensionAlias: {
        '.js': ['.ts', '.tsx', '.d.ts', '.js'],
        '.jsx': ['.tsx', '.jsx'],
        '.mjs': ['.mts', '.mjs'],
        '.cjs': ['.cts', '.cjs'],
      },
      conditionNames: ['source', 'import', 'require', 'node'],
    }),
  );
  return async (folder, specifier) => {
    for (const resolver of specifier.startsWith('.') ? resolvers.slice(1) : resolvers) {
      const path = await new Promise((done) => resolver(join(ROOT, folder), specifier, (_error, found) => done(found)));
      if (typeof path === 'string') return (await sourceOf(path.replace(/\?.*/, '')))?.slice(ROOT.length + 1);
    }
    return undefined;
  };
}

/** By name, the folders of the packages with a changed file, and of those beside them, which may pass their names on. */
async function packagesOf(files: Files): Promise<Map<string, string>> {
  const homes = (await manifestsAbove(files.changed, 'package.json', files)).map(folderOf);
  const folders = new Set(homes);
  for (const parent of new Set(homes.filter((home) => home.includes('/')).map(folderOf)))
    for (const folder of await files.list(parent)) folders.add(folder);
  const packages = new Map<string, string>();
  for (const folder of folders) {
    try {
      packages.set(
        (JSON.parse((await files.read(join(folder, 'package.json'))) ?? '{}') as { name: string }).name,
        folder,
      );
    } catch {
      // It may be halfway through an edit.
    }
  }
  return packages;
}
