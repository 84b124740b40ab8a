import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Files } from '@agent-bundle/hosts';
import { createScratch } from '../../scratch.ts';
import type { Report } from '../diagnostics.ts';
import { reportCompileErrors } from './errors.ts';
import { projectCodeConfig } from './project-code.ts';
import { runRspack } from './rspack.ts';

/** Makes a program that needs only Node of each source file. Both are keyed by the name of the built file. */
export async function bundleScripts(
  root: string,
  sources: Record<string, string>,
  report: Report,
): Promise<{ files: Files; inputs: string[] }> {
  const names = Object.keys(sources);
  if (names.length === 0) return { files: {}, inputs: [] };
  const { path: folder, remove } = createScratch();
  try {
    const stats = await runRspack({
      ...projectCodeConfig(root, folder),
      entry: Object.fromEntries(names.map((name, index) => [index, `./${sources[name]}`])),
    });
    const { errors = [] } = stats.toJson({ all: false, errors: true });
    reportCompileErrors(errors, root, report);
    const read = (index: number): string =>
      `#!/usr/bin/env node\n${readFileSync(join(folder, `${index}.cjs`), 'utf8')}`;
    const files = errors.length > 0 ? {} : Object.fromEntries(names.map((name, index) => [name, read(index)]));
    return { files, inputs: [...stats.compilation.fileDependencies] };
  } finally {
    remove();
  }
}
