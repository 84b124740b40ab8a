import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Files } from '@agent-bundle/hosts';
import { nativeCodeFile, relativeName } from '@agent-bundle/runtime/platform';
import type { Configuration, Stats } from '@rspack/core';
import { createScratch } from '../../scratch.ts';
import type { Problem, Report } from '../diagnostics.ts';
import { compileProblems } from './errors.ts';
import { projectCodeConfig } from './project-code.ts';
import { runRspack } from './rspack.ts';
import type { ShippedPackage } from './shipping/cargo.ts';
import { packagesImportedBy } from './shipping/named-packages.ts';
import { isInside } from './shipping/packages.ts';
import { openShipping } from './shipping/shipping.ts';

/** Bundles some of a project's code apart from its renderer. `code` is by file name. */
export async function bundleApart(
  root: string,
  configure: (base: Configuration) => Configuration,
): Promise<{ code: Record<string, string>; problems: Problem[]; stats: Stats }> {
  const { path: folder, remove } = createScratch();
  try {
    const stats = await runRspack(configure(projectCodeConfig(root, folder)));
    const { errors = [] } = stats.toJson({ all: false, errors: true });
    const names = readdirSync(folder).filter((name) => name.endsWith('.cjs'));
    const code = Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
    return { code, problems: compileProblems(errors, root), stats };
  } finally {
    remove();
  }
}

export interface BundledScripts {
  /** By their path in the skill. */
  files: Files;
  inputs: string[];
  packages: ShippedPackage[];
}

/**
 * Makes a program that needs only Node of each of a skill's `sources`, which are keyed by the built file's path in it.
 * What cannot be bundled ships in the skill too, as do the packages that its `plain` JavaScript files import.
 */
export async function bundleScripts(
  root: string,
  skill: string,
  { sources, plain }: { sources: Record<string, string>; plain: string[] },
  report: Report,
): Promise<BundledScripts> {
  const names = Object.keys(sources);
  const packages = plain.flatMap((file) => packagesImportedBy(join(root, file)));
  if (names.length + packages.length === 0) return { files: {}, inputs: [], packages: [] };
  const entry = Object.fromEntries(names.map((name, index) => [index, `./${sources[name]}`]));
  const placeOf = (file: string): string | undefined =>
    names.find((name) => join(root, sources[name]!) === file) ??
    (isInside(join(root, skill, '..'), file) ? relativeName(join(root, skill), file) : undefined);
  const shipping = openShipping(root, {
    folder: '..',
    placeOf,
    packages,
    isTaken: (path) => existsSync(join(root, skill, path)),
  });

  for (;;) {
    const { code, problems, stats } = await bundleApart(root, (base) => shipping.configure({ ...base, entry }));
    const shipment = await shipping.review(stats);
    if (!shipment) continue;
    for (const problem of problems) report('compile-failed', problem);
    for (const [kind, problem] of shipment.problems) report(kind, problem);
    const start = `#!/usr/bin/env node\n${nativeCodeFile in shipment.files ? await explainsForeignCode() : ''}`;
    const programs = Object.fromEntries(names.map((name, index) => [name, start + code[`${index}.cjs`]]));
    return {
      files: problems.length > 0 ? {} : { ...shipment.files, ...programs },
      inputs: [...stats.compilation.fileDependencies, ...shipment.inputs],
      packages: shipment.packages,
    };
  }
}

/** Code that goes before a script with native code. */
async function explainsForeignCode(): Promise<string> {
  const { code } = await bundleApart(import.meta.dirname, (base) => ({ ...base, entry: './shipping/on-crash.js' }));
  return `(() => {${code['main.cjs']}\n})();\n`;
}
