import { basename, dirname } from 'node:path';
import { relativeName } from '@agent-bundle/runtime/platform';

const nodeLine = /^#!.*\bnode\b.*/;

/** Node and Python look for a script's imports beside the file that a link names, and a copy lies elsewhere. */
export function mayLoseImports(link: string, real: string, bytes: Buffer): boolean {
  const isScript = /\.([cm]?[jt]s|py)$/.test(real) || /^#!.*\b(node|python)/.test(firstLine(bytes));
  return isScript && dirname(link) !== dirname(real);
}

/** As pnpm lays out packages, whose own dependencies lie beside the folder that the link names. */
export function isPackageFolder(link: string): boolean {
  const parent = dirname(link);
  return basename(basename(parent).startsWith('@') ? dirname(parent) : parent) === 'node_modules';
}

/** What takes the place of a link to a Node program, as those in `node_modules/.bin` are. It runs that where it lies. */
export function starterFor(link: string, real: string, bytes: Buffer): Buffer | undefined {
  const [line] = nodeLine.exec(firstLine(bytes)) ?? [];
  if (!line) return undefined;
  // It may be loaded as a module of either kind, so it has no `require` and no `import.meta`.
  return Buffer.from(`${line}
// This stands for a link, and runs the program that the link named.
const [fs, path, { runMain }] = ['fs', 'path', 'module'].map((name) => process.getBuiltinModule(name));
process.argv[1] = path.resolve(fs.realpathSync(process.argv[1]), ${JSON.stringify(relativeName(link, real))});
runMain();
`);
}

function firstLine(bytes: Buffer): string {
  return bytes.toString('utf8', 0, 200).split(/\r?\n/)[0]!;
}
