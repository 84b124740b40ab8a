import { existsSync, readFileSync } from 'node:fs';
import { createRequire, SourceMap } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { rspack } from '@rspack/core';
import { type AnyNode, parse, type Program } from 'acorn';

type Jsc = NonNullable<NonNullable<Parameters<typeof rspack.experiments.swc.transformSync>[1]>['jsc']>;

const ownPackages = ['runtime', 'hosts', 'markdown'];

export const ownFolders = ownPackages.map(
  (name) => `${dirname(createRequire(import.meta.url).resolve(`@agent-bundle/${name}`))}${sep}`,
);

/** The bundler also lists a file under each link that led to it. */
const ownLinks = ownPackages.map((name) => join(sep, 'node_modules', '@agent-bundle', name, sep));

/** The code among a bundle's files that is not the framework's. */
export function authorsModules(files: string[]): string[] {
  const own = [...ownFolders, ...ownLinks];
  return files.filter((file) => /\.[cm]?[jt]sx?$/.test(file) && !own.some((folder) => file.includes(folder)));
}

export function isInstalled(file: string): boolean {
  return file.split(sep).includes('node_modules');
}

/** How SWC reads a project's file. A `.ts` file has no JSX, so that `<T>(x) => x` parses. */
export function syntaxOf(file: string): Jsc {
  return {
    target: 'es2023',
    parser: /\.[cm]?tsx?$/.test(file)
      ? { syntax: 'typescript', tsx: file.endsWith('x') }
      : { syntax: 'ecmascript', jsx: true },
    transform: { react: { runtime: 'automatic', development: false, importSource: '@agent-bundle/runtime' } },
  };
}

export function toJavaScript(source: string, filename: string, type: 'commonjs' | 'es6'): string {
  const options = { filename, jsc: syntaxOf(filename), module: { type } };
  return rspack.experiments.swc.transformSync(source, options).code;
}

/** The line of a file that a place in its compiled form came from. */
export function sourceLine(
  filename: string,
  line: number,
  column: number,
  type: 'commonjs' | 'es6' = 'commonjs',
): number | undefined {
  const options = { filename, jsc: syntaxOf(filename), module: { type }, sourceMaps: true };
  const { map } = rspack.experiments.swc.transformSync(readFileSync(filename, 'utf8'), options);
  const entry = new SourceMap(JSON.parse(map!)).findEntry(line - 1, column - 1);
  return 'originalLine' in entry ? entry.originalLine + 1 : undefined;
}

function parseModule(source: string, file: string): [program?: Program, error?: unknown] {
  try {
    return [parse(toJavaScript(source, file, 'es6'), { ecmaVersion: 'latest', sourceType: 'module' })];
  } catch (error) {
    return [undefined, error];
  }
}

/**
 * Makes a function that answers a question about a file's syntax, without its types and JSX. It parses only a file that
 * has `hint` in it, and only once it has changed, since each save asks again about every file.
 */
export function analysis<Answer>(
  hint: RegExp,
  question: (program?: Program, error?: unknown) => Answer,
): (file: string) => Answer | undefined {
  const answers = new Map<string, { source: string; answer: Answer }>();
  return (file) => {
    const source = existsSync(file) ? readFileSync(file, 'utf8') : '';
    if (!hint.test(source)) return undefined;
    if (answers.get(file)?.source !== source)
      answers.set(file, { source, answer: question(...parseModule(source, file)) });
    return answers.get(file)!.answer;
  };
}

/** The text of a literal. */
export function textOf(node: AnyNode): string | undefined {
  if (node.type === 'Literal') return String(node.value);
  return node.type === 'TemplateLiteral' && node.expressions.length === 0 ? node.quasis[0]!.value.raw : undefined;
}

/** The name of the member that a node reads or declares, if it is written out. */
export function keyOf(node: AnyNode): string | undefined {
  if (node.type !== 'MemberExpression' && node.type !== 'Property') return undefined;
  const key = node.type === 'Property' ? node.key : node.property;
  return !node.computed && 'name' in key ? key.name : textOf(key);
}
