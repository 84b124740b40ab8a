import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Files, isBuiltIn } from '@agent-bundle/hosts';
import { rspack } from '@rspack/core';
import { prebuiltFolder, sharedCodecCode } from '../../programs/prebuilt.ts';
import type { Report } from '../diagnostics.ts';
import { configFile, type Project } from '../project.ts';
import {
  codecEntries,
  codecEntryName,
  moduleEntries,
  moduleEntryName,
  wakerEntries,
  wakerEntryName,
} from './host-modules.ts';
import { bundleApart } from './scripts.ts';

export interface HostCode {
  /** The targets' codecs, which the programs load. */
  codecs: Files;
  /** What the waiter loads, in a plugin that has one. */
  wakers: Files;
  /** By host, for those that have a `module`. */
  modules: Record<string, string>;
}

/** The run-time code of a project's hosts. That of the built-in ones was bundled with this package. */
export async function bundleHosts(project: Project, report: Report): Promise<HostCode> {
  const outside = await bundleOutsideHosts(project, report);
  const read = (name: string): string => readFileSync(join(prebuiltFolder, `${name}.cjs`), 'utf8');
  const { codecs, wakers, modules }: HostCode = { codecs: {}, wakers: {}, modules: {} };
  if (project.targets.some(isBuiltIn)) codecs[`runtime/${sharedCodecCode}.cjs`] = read(sharedCodecCode);
  for (const { name, module, wake } of project.hosts) {
    const codeOf = (entry: string): string => (isBuiltIn(name) ? read(entry) : (outside[`${entry}.cjs`] ?? ''));
    codecs[`runtime/${codecEntryName(name)}.cjs`] = codeOf(codecEntryName(name));
    if (wake) wakers[`runtime/${wakerEntryName(name)}.cjs`] = codeOf(wakerEntryName(name));
    if (module) modules[name] = codeOf(moduleEntryName(name));
  }
  return { codecs, wakers, modules };
}

async function bundleOutsideHosts({ root, hosts }: Project, report: Report): Promise<Record<string, string>> {
  const outside = hosts.filter(({ name }) => !isBuiltIn(name));
  if (outside.length === 0) return {};
  const [codecs, wakers, modules] = [codecEntries(outside), wakerEntries(outside), moduleEntries(outside)];
  const sources = { ...codecs.sources, ...wakers.sources, ...modules.sources };
  const { code, problems } = await bundleApart(root, (base) => ({
    ...base,
    entry: { ...codecs.entry, ...wakers.entry, ...modules.entry },
    plugins: [...base.plugins!, new rspack.experiments.VirtualModulesPlugin(sources)],
  }));
  for (const problem of problems) {
    const file = `./${problem.file}`;
    const [field, exports] =
      file in modules.sources
        ? ['module', 'a default']
        : ['runtime', file in wakers.sources ? '"wake"' : '"codec" and "capabilities"'];
    const cause = `The "${field}" of a host in config.targets cannot be bundled. ${problem.cause}`;
    const fix = `Name a module that exports ${exports}, by a path from the project or by its package.`;
    if (file in sources) report('config-invalid', { file: configFile, cause, fix });
    else report('compile-failed', problem);
  }
  return problems.length > 0 ? {} : code;
}
