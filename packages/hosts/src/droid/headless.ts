import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { homeOf, removePath } from '@agent-bundle/runtime/platform';
import { textOf } from '../common/fields.ts';
import { asPlainText, type Headless, modelOption } from '../headless.ts';
import { sessionSettings } from './session-settings.ts';

export const askDroid: Headless = async (question, { run, write, model, clue, cwd, afterwards }) => {
  afterwards(() => forgetSessions(cwd));
  // Left to itself it takes one of Factory's models, though the session may run on the person's own.
  const chosen = modelOption(model ?? (clue && textOf(sessionSettings(clue).model)));
  const settings = write('settings.json', JSON.stringify({ hooksDisabled: true, cloudSessionSync: false }));
  const args = ['exec', `--settings=${settings}`, '--disable-builtin-skills', ...chosen];
  // A list of tools cannot be empty, so it names one that "droid exec" does not offer.
  return run([...args, '--only-tools=TodoWrite'], { input: asPlainText(question) });
};

/** Sessions are sorted into folders that are named after their directory. */
function forgetSessions(cwd: string): void {
  const all = join(process.env.FACTORY_HOME_OVERRIDE || homeOf(process.env), '.factory/sessions');
  const own = `${basename(dirname(cwd))}-${basename(cwd)}`;
  for (const name of existsSync(all) ? readdirSync(all) : []) if (name.endsWith(own)) removePath(join(all, name));
}
