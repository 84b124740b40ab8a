// Module hooks: they run TypeScript from source, and apply a control to one module as it is loaded.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

let control;

export function initialize(data) {
  control = data;
}

export async function load(url, context, nextLoad) {
  if (url.endsWith('.ts')) {
    const { rspack } = await import('@rspack/core');
    const jsc = { target: 'es2023', parser: { syntax: 'typescript' } };
    const { code } = rspack.experiments.swc.transformSync(readFileSync(fileURLToPath(url), 'utf8'), { jsc });
    return { format: 'module', source: code, shortCircuit: true };
  }
  const loaded = await nextLoad(url, context);
  if (!control || !url.endsWith(control.module)) return loaded;
  const source = String(loaded.source);
  if (!source.includes(control.from)) throw new Error(`${control.module} no longer has: ${control.from}`);
  return { ...loaded, source: source.replace(control.from, control.to) };
}
