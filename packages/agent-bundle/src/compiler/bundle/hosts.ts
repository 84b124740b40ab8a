import { readFileSync } from 'node:fs';
import { type Files, isBuiltIn } from '@agent-bundle/hosts';
import { rspack } from '@rspack/core';
import { hostModuleFile } from '../../programs/prebuilt.ts';
import type { Report } from '../diagnostics.ts';
import { configFile, type Project } from '../project.ts';
import { codecsModule, moduleEntries, moduleEntryName } from './host-modules.ts';
import { bundleApart } from './scripts.ts';

export interface HostCode {
  /** The file that holds the codecs of the targets that are not built in, if there are any. The programs load it. */
  codecs: Files;
  /** By host, for those that have a `module`. */
  modules: Record<string, string>;
}

/** The code of a project's hosts that the prebuilt programs do not hold. */
export async function bundleHosts(project: Project, report: Report): Promise<HostCode> {
  const code = await bundleOutsideHosts(project, report);
  const moduleOf = (name: string): string =>
    isBuiltIn(name) ? readFileSync(hostModuleFile(name), 'utf8') : (code[`${moduleEntryName(name)}.cjs`] ?? '');
  const modules = project.hosts.flatMap(({ name, module }) => (module ? [[name, moduleOf(name)]] : []));
  const codecs = code['codecs.cjs'];
  return { codecs: codecs ? { 'runtime/codecs.cjs': codecs } : {}, modules: Object.fromEntries(modules) };
}

async function bundleOutsideHosts({ root, hosts }: Project, report: Report): Promise<Record<string, string>> {
  const outside = hosts.filter(({ name }) => !isBuiltIn(name));
  if (outside.length === 0) return {};
  const codecsFile = './.agent-bundle.codecs.js';
  const modules = moduleEntries(outside);
  const sources = { [codecsFile]: codecsModule(outside), ...modules.sources };
  const { code, problems } = await bundleApart(root, (base) => ({
    ...base,
    entry: { codecs: { import: codecsFile, library: { type: 'commonjs2' } }, ...modules.entry },
    plugins: [...base.plugins!, new rspack.experiments.VirtualModulesPlugin(sources)],
  }));
  for (const problem of problems) {
    const file = `./${problem.file}`;
    const [field, exports] = file === codecsFile ? ['runtime', '"codec" and "capabilities"'] : ['module', 'a default'];
    const cause = `The "${field}" of a host in config.targets cannot be bundled. ${problem.cause}`;
    const fix = `Name a module that exports ${exports}, by a path from the project or by its package.`;
    if (file in sources) report('config-invalid', { file: configFile, cause, fix });
    else report('compile-failed', problem);
  }
  return problems.length > 0 ? {} : code;
}
