import { distance } from 'fastest-levenshtein';
import type { CheckContext } from './context.ts';

/** What people call each export when they do not misspell it. */
const otherNames = {
  config: /^((route|event|tool|hook)?(conf|cfg|configs?|configuration|options)|settings|meta(data)?)$/,
  inputSchema: /^(schema|input|params|parameters|args)$/,
  outputSchema: /^output$/,
  argsSchema: /^(schema|args|arguments)$/,
};

type ExportName = keyof typeof otherNames;

/** A route without `config` or a schema still runs, so one that is exported under a wrong name would go unnoticed. */
export function checkExportNames(
  { modules, report }: CheckContext,
  file: string,
  expected: ExportName[],
  configOptions: string[] = [],
): void {
  const module = modules.get(file);
  for (const meant of expected.filter((name) => module?.[name] === undefined)) {
    for (const { name, keys } of module?.otherObjects ?? []) {
      const plain = name.toLowerCase().replaceAll('_', '');
      const hasShape = meant === 'config' ? keys?.some((key) => configOptions.includes(key)) : !keys;
      if (!hasShape || !(distance(plain, meant.toLowerCase()) <= 2 || otherNames[meant].test(plain))) continue;
      report(meant === 'config' ? 'route-config-invalid' : 'schema-invalid', {
        file,
        cause: `It exports "${name}", which the build does not read.`,
        fix: `Did you mean "${meant}"? If not, do not export it.`,
      });
    }
  }
}
