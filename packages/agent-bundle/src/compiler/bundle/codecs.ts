import { type Files, isBuiltIn } from '@agent-bundle/hosts';
import { rspack } from '@rspack/core';
import type { Report } from '../diagnostics.ts';
import { configFile, type Project } from '../project.ts';
import { codecsModule } from './host-modules.ts';
import { bundleApart } from './scripts.ts';

/** The file that holds the codecs of the targets that are not built in, if there are any. The programs load it. */
export async function bundleCodecs({ root, hosts }: Project, report: Report): Promise<Files> {
  const outside = hosts.filter(({ name }) => !isBuiltIn(name));
  if (outside.length === 0) return {};
  const entry = './.agent-bundle.codecs.js';
  const { code, problems } = await bundleApart(root, (base) => ({
    ...base,
    entry: { codecs: entry },
    output: { ...base.output, library: { type: 'commonjs2' } },
    plugins: [...base.plugins!, new rspack.experiments.VirtualModulesPlugin({ [entry]: codecsModule(outside) })],
  }));
  for (const problem of problems) {
    const cause = `The "runtime" of a host in config.targets cannot be bundled. ${problem.cause}`;
    const fix = 'Name a module that exports "codec" and "capabilities", by a path from the project or by its package.';
    if (`./${problem.file}` === entry) report('config-invalid', { file: configFile, cause, fix });
    else report('compile-failed', problem);
  }
  return problems.length > 0 ? {} : { 'runtime/codecs.cjs': code['codecs.cjs']! };
}
