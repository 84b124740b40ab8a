import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Files } from '@agent-bundle/hosts';
import type { Configuration } from '@rspack/core';
import { createScratch } from '../../scratch.ts';
import type { Problem, Report } from '../diagnostics.ts';
import { compileProblems } from './errors.ts';
import { projectCodeConfig } from './project-code.ts';
import { runRspack } from './rspack.ts';

/** Bundles some of a project's code apart from its renderer. `code` is by file name. */
export async function bundleApart(
  root: string,
  configure: (base: Configuration) => Configuration,
): Promise<{ code: Record<string, string>; problems: Problem[]; inputs: string[] }> {
  const { path: folder, remove } = createScratch();
  try {
    const stats = await runRspack(configure(projectCodeConfig(root, folder)));
    const { errors = [] } = stats.toJson({ all: false, errors: true });
    const names = readdirSync(folder).filter((name) => name.endsWith('.cjs'));
    const code = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
    return { code, problems: compileProblems(errors, root), inputs: [...stats.compilation.fileDependencies] };
  } finally {
    remove();
  }
}

/** Makes a program that needs only Node of each source file. Both are keyed by the name of the built file. */
export async function bundleScripts(
  root: string,
  sources: Record<string, string>,
  report: Report,
): Promise<{ files: Files; inputs: string[] }> {
  const names = Object.keys(sources);
  if (names.length === 0) return { files: {}, inputs: [] };
  const entry = Object.fromEntries(names.map((name, index) => [index, `./${sources[name]}`]));
  const { code, problems, inputs } = await bundleApart(root, (base) => ({ ...base, entry }));
  for (const problem of problems) report('compile-failed', problem);
  const programs = names.map((name, index) => [name, `#!/usr/bin/env node\n${code[`${index}.cjs`]}`]);
  return { files: problems.length > 0 ? {} : Object.fromEntries(programs), inputs };
}
