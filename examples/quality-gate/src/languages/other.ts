import { javascript } from './javascript.ts';
import type { Command, Language, Skip } from './language.ts';

function unknown(setting: string): Skip {
  return { skipped: `it knows no tools for this language. Set ${setting} to a command, or to "off"` };
}

function orUnknown(action: Command | Skip, setting: string): Command | Skip {
  return 'skipped' in action ? unknown(setting) : action;
}

/** Code for which the gate has no tools. A Prettier plugin or a package's `test` script may still cover it. */
export const other: Language = {
  sources: /\.(java|kts?|scala|groovy|clj|cs|fs|c|h|cc|cpp|cxx|hpp|m|mm|swift|zig|rb|php|exs?|erl|hs|ml|dart|lua)$/,
  manifests: javascript.manifests,
  format: (project) => orUnknown(javascript.format(project), 'formatCommand'),
  typecheck: () => unknown('typecheckCommand'),
  test: (project) => orUnknown(javascript.test(project), 'testCommand'),
};
