import { join } from 'node:path';
import { fieldsOf, listOf, textOf } from '../common/fields.ts';
import { readCommentedLayer } from '../common/switches.ts';
import type { HostProgram } from '../installer.ts';
import { droidFolder } from './switches.ts';

/**
 * Runs a command that saves Droid's settings. Where a model's key is `${NAME}`, Droid would save the secret itself,
 * so each such variable holds only its own name meanwhile.
 */
export function runKeepingKeys(droid: HostProgram, args: string[]): Promise<string> {
  const models = ['settings.json', 'settings.local.json'].flatMap((file) =>
    listOf(readCommentedLayer(join(droidFolder(droid), file)).settings.customModels),
  );
  const references = models.flatMap((model) => [...textOf(fieldsOf(model).apiKey).matchAll(/\$\{(\w+)\}/g)]);
  return droid.run(args, { env: Object.fromEntries(references.map(([reference, name]) => [name, reference])) });
}
