import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { relativeName } from '@agent-bundle/runtime/platform';
import { looksLikeSecret } from '@agent-bundle/runtime/secrets';
import { globSync } from 'tinyglobby';
import { toJavaScript } from '../../source.ts';
import { findPackage, isInside, type Package } from './packages.ts';
import type { PlacedModule } from './place-uses.ts';

const typeScript = /\.([cm]?ts|tsx)$/;
const javaScript = /\.[cm]?js$/;
const sources = ['**/*.{ts,cts,mts,tsx,jsx}', '**/*.test.*'];
/** What a build or a tool has left in a project. */
const generated = /^(artifact|\.agent-bundle|\.git)(\/|$)/;

/**
 * The files and packages that a module may read, or have Node load. It belongs to the project or package in `home`.
 * `built` are the paths that it is known to make. Its own requests that are `bundled` do not count, nor does bundled code that merely lies beside it.
 */
export async function traceModule(
  module: PlacedModule,
  home: string,
  built: string[],
  bundled: { requests: Map<string, string>; files: Set<string> },
): Promise<{ files: string[]; packages: Package[] }> {
  const { nodeFileTrace, resolve: resolveFile } = await import('@vercel/nft');
  const guessed = guessFiles(module, home, built, bundled.files);
  const packages: Package[] = [];
  const wantPackage = (request: string, from: string): unknown =>
    packages.push(...[findPackage(request, from) ?? []].flat());

  /** A file in a package ships with all of it. */
  function takeAsPackage(path: string): boolean {
    const [, inPackage] = relativeName(home, path).split(/(?:^|\/)node_modules\//);
    if (inPackage) wantPackage(inPackage, home);
    return inPackage !== undefined;
  }
  for (const path of built) takeAsPackage(path);

  const { fileList, reasons } = await nodeFileTrace([module.file, ...guessed.filter((file) => javaScript.test(file))], {
    base: home,
    // A route's directory is the user's, and nothing of it can be shipped.
    processCwd: join(home, '.agent-bundle/nowhere'),
    mixedModules: true,
    async readFile(file) {
      if (file === module.file) return module.code;
      const text = await readFile(file, 'utf8').catch(() => null);
      return text !== null && typeScript.test(file) ? toJavaScript(text, file, 'es6') : text;
    },
    async resolve(request, parent, job, isRequired) {
      if (isBuiltin(request) || (parent === module.file && bundled.requests.has(request))) return [];
      if (!findPackage(request, dirname(parent))) return resolveFile(request, parent, job, isRequired);
      wantPackage(request, dirname(parent));
      return [];
    },
    ignore: (path) => takeAsPackage(join(home, path)) || generated.test(relativeName(home, join(home, path))),
  });
  // The tracer adds each `package.json` that Node would only consult.
  const traced = [...fileList].filter((path) => reasons.get(path)!.type.some((type) => type !== 'resolve'));
  const files = [...guessed, ...traced.map((path) => join(home, path))];
  return { files: files.filter((file) => file !== module.file && kindOf(file) === 'file'), packages };
}

/** A tracer loses a path that passes through a function. So this takes all that a string names, or that lies beside. */
function guessFiles({ file, uses }: PlacedModule, home: string, built: string[], bundled: Set<string>): string[] {
  const folder = dirname(file);
  const named = uses.strings.filter((text) => /^[^/\\:\0\n][^:\0\n]{0,200}$/.test(text));
  const paths = [...new Set([...built, ...named].map((text) => resolve(folder, text)))].filter(
    (path) => !/(^|\/)node_modules(\/|$)/.test(relativeName(home, path)) && !generated.test(relativeName(home, path)),
  );
  // A string such as ".." may be anything, but a path that was built is meant.
  const isBuilt = (path: string): boolean => built.some((each) => resolve(each) === path);
  const isMeant = (path: string): boolean =>
    (isInside(home, path) && !isInside(path, file)) || (isBuilt(path) && !isInside(path, home));
  const folders = paths.filter((path) => isMeant(path) && kindOf(path) === 'folder');
  if (uses.usesFolder && folder !== home) folders.push(folder);
  const inFolders = folders.flatMap((cwd) => {
    const holdsData = isBuilt(cwd) && !isInside(cwd, file);
    const ignore = ['**/{node_modules,__pycache__,.git}/**', '**/{Thumbs.db,.DS_Store}', ...(holdsData ? [] : sources)];
    return globSync('**', { cwd, ignore, dot: holdsData }).map((path) => join(cwd, path));
  });
  const beside = inFolders.filter((path) => !bundled.has(path) || !javaScript.test(path));
  // A name such as ".env" more often means a file of the user's.
  return [...paths.filter((path) => kindOf(path) === 'file'), ...beside].filter(
    (path) => !looksLikeSecret(relativeName(home, path)),
  );
}

function kindOf(path: string): 'file' | 'folder' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined; // Most strings are no path at all.
  }
}
