import { existsSync } from 'node:fs';
import type { WarmCheck } from '../languages/language.ts';
import type { Checker } from './checker.ts';

export interface Report {
  failure: string | undefined;
  /** The edited files that no config includes. */
  unchecked: string[];
}

const maxErrors = 20;

/** Checks the package's config with all that it refers to, and each other one that refers to it or may hold a file. */
export async function checkAll(
  checker: Checker,
  { own, configs }: WarmCheck,
  files: Iterable<string>,
): Promise<Report> {
  const [done, errors, unchecked] = [new Set<string>(), new Set<string>(), new Set(files)];
  for (const start of new Set([own, ...configs])) {
    const graph = await withReferences(checker, start);
    if (!graph.has(own) && unchecked.size === 0) continue;
    for (const config of [...graph].filter((each) => !done.has(each))) {
      done.add(config);
      const findings = await checker.check(config);
      for (const error of findings.errors) errors.add(error.trimEnd());
      for (const file of unchecked) if (await findings.has(file)) unchecked.delete(file);
    }
  }
  const lines = [...errors].slice(0, maxErrors);
  if (errors.size > maxErrors) lines.push(`And ${errors.size - maxErrors} more.`);
  return { failure: lines.join('\n') || undefined, unchecked: [...unchecked] };
}

/** The config that names a missing one reports it. */
async function withReferences(checker: Checker, start: string): Promise<Set<string>> {
  const graph = new Set([start]);
  for (const config of graph) {
    for (const reference of (await checker.references(config)).filter(existsSync)) graph.add(reference);
  }
  return graph;
}
