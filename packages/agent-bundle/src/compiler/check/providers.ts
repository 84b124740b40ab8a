import { join } from 'node:path';
import { suggest } from '../diagnostics.ts';
import { findInCode } from '../source.ts';
import type { CheckContext } from './context.ts';

const providerCall = /\bprovider\(\s*(['"`])([^'"`$]+)\1\s*,?\s*\)/g;

/** Follows each `provider('key')` that is written out. The renderer catches a cycle through a computed key. */
export function checkProviders({ project, sources, report }: CheckContext): void {
  const files = new Map(sources.providers.map(({ key, file }) => [key, file]));
  const finished = new Set<string>();

  function visit(key: string, path: string[]): void {
    const file = files.get(key)!;
    if (finished.has(key)) return;
    if (path.includes(key)) {
      const cause = `Providers wait for each other: ${[...path.slice(path.indexOf(key)), key].join(' -> ')}.`;
      return report('provider-cycle', { file, cause, fix: 'Move what they share into a provider of its own.' });
    }
    for (const other of new Set(findInCode(join(project.root, file), providerCall).map((match) => match[2]!))) {
      if (files.has(other)) visit(other, [...path, key]);
      else
        report('unknown-provider', {
          file,
          cause: `There is no provider "${other}".`,
          fix: suggest(other, [...files.keys()]),
        });
    }
    finished.add(key);
  }

  for (const key of files.keys()) visit(key, []);
}
