import { join } from 'node:path';
import { simple } from 'acorn-walk';
import { suggest } from '../diagnostics.ts';
import { analysis, keyOf, textOf } from '../source.ts';
import type { CheckContext } from './context.ts';

const keysAskedFor = analysis(/\bprovider\(/, (program) => {
  const keys = new Set<string>();
  if (!program) return keys;
  simple(program, {
    CallExpression({ callee, arguments: values }) {
      const key = values.length === 1 && textOf(values[0]!);
      if (key && (callee.type === 'Identifier' ? callee.name : keyOf(callee)) === 'provider') keys.add(key);
    },
  });
  return keys;
});

/** Those of `keys` that name a provider. It reports the others. */
export function knownProviders({ sources, report }: CheckContext, file: string, keys: Iterable<string>): string[] {
  const known = sources.providers.map(({ key }) => key);
  return [...keys].filter((key) => {
    if (known.includes(key)) return true;
    report('unknown-provider', { file, cause: `There is no provider "${key}".`, fix: suggest(key, known) });
  });
}

/** Follows each `provider('key')` that is written out. The renderer catches a cycle through a computed key. */
export function checkProviders(context: CheckContext): void {
  const { project, sources, report } = context;
  const files = new Map(sources.providers.map(({ key, file }) => [key, file]));
  const finished = new Set<string>();

  function visit(key: string, path: string[]): void {
    const file = files.get(key)!;
    if (finished.has(key)) return;
    if (path.includes(key)) {
      const cause = `Providers wait for each other: ${[...path.slice(path.indexOf(key)), key].join(' -> ')}.`;
      return report('provider-cycle', { file, cause, fix: 'Move what they share into a provider of its own.' });
    }
    const asked = keysAskedFor(join(project.root, file)) ?? [];
    for (const other of knownProviders(context, file, asked)) visit(other, [...path, key]);
    finished.add(key);
  }

  for (const key of files.keys()) visit(key, []);
}
