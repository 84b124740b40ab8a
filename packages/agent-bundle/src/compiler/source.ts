import { readFileSync } from 'node:fs';
import { rspack } from '@rspack/core';
import { parse, type Program } from 'acorn';

type Jsc = NonNullable<NonNullable<Parameters<typeof rspack.experiments.swc.transformSync>[1]>['jsc']>;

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

/** A file's syntax without its types and JSX. Undefined if it does not parse, which the bundler reports. */
export function parseModule(source: string, file: string): Program | undefined {
  try {
    return parse(toJavaScript(source, file, 'es6'), { ecmaVersion: 'latest', sourceType: 'module' });
  } catch {
    return undefined;
  }
}

/** What a pattern matches in a file's code, comments and types aside. A file that does not parse has no matches. */
export function findInCode(file: string, pattern: RegExp): RegExpExecArray[] {
  const source = readFileSync(file, 'utf8');
  if (source.search(pattern) < 0) return [];
  try {
    const jsc = { ...syntaxOf(file), minify: { compress: false, mangle: false, format: { comments: false as const } } };
    return [
      ...rspack.experiments.swc.transformSync(source, { filename: file, jsc, minify: true }).code.matchAll(pattern),
    ];
  } catch {
    return []; // The bundler reports it.
  }
}
