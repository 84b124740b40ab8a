import { type Files, type Host, isBuiltIn } from '@agent-bundle/hosts';
import { rspack } from '@rspack/core';
import type { Report } from '../diagnostics.ts';
import { configFile, type Project } from '../project.ts';
import { describeCompileError } from './errors.ts';
import { bundleApart } from './scripts.ts';

/** Where a Markdown route finds `askModel`, as if it lay in the project's root. */
export const askFile = '.agent-bundle.ask.js';

/** A module that exports these hosts' `codecs`, and holds nothing else of them. */
export function codecsModule(hosts: Host[]): string {
  const codecs = hosts.map(
    ({ name }, index) =>
      `'${name}': { ...host${index}.codec, name: '${name}', capabilities: host${index}.capabilities }`,
  );
  return `${importRuntimes(hosts)}export const codecs = { ${codecs.join(', ')} };\n`;
}

export function askModule(hosts: Host[]): string {
  const able = hosts.filter(({ ask }) => ask);
  const askers = able.map(({ name }, index) => `'${name}': host${index}.ask`);
  return `${importRuntimes(able)}import { askThrough } from '@agent-bundle/hosts/ask';
export const askModel = (question) => askThrough({ ${askers.join(', ')} }, question);\n`;
}

function importRuntimes(hosts: Host[]): string {
  return hosts.map(({ runtime }, index) => `import * as host${index} from ${JSON.stringify(runtime)};\n`).join('');
}

/** The file that holds the codecs of the targets that are not built in, if there are any. The programs load it. */
export async function bundleCodecs({ root, hosts }: Project, report: Report): Promise<Files> {
  const outside = hosts.filter(({ name }) => !isBuiltIn(name));
  if (outside.length === 0) return {};
  const entry = './.agent-bundle.codecs.js';
  const { code, errors } = await bundleApart(root, (base) => ({
    ...base,
    entry: { codecs: entry },
    output: { ...base.output, library: { type: 'commonjs2' } },
    plugins: [...base.plugins!, new rspack.experiments.VirtualModulesPlugin({ [entry]: codecsModule(outside) })],
  }));
  for (const problem of errors.map((error) => describeCompileError(error, root))) {
    const cause = `The "runtime" of a host in config.targets cannot be bundled. ${problem.cause}`;
    const fix = 'Name a module that exports "codec" and "capabilities", by a path from the project or by its package.';
    if (`./${problem.file}` === entry) report('config-invalid', { file: configFile, cause, fix });
    else report('compile-failed', problem);
  }
  return errors.length > 0 ? {} : { 'runtime/codecs.cjs': code['codecs.cjs']! };
}
