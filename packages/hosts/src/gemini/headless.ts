import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { homeOf, removePath } from '@agent-bundle/runtime/platform';
import { asPlainText, type Headless, modelOption } from '../headless.ts';

/** A tool that is denied outright is not offered to the model. */
const denyAll = '[[rule]]\ntoolName = "*"\ndecision = "deny"\npriority = 999\n';

export const askGemini: Headless = async (question, { run, write, model, cwd, afterwards }) => {
  afterwards(() => forgetProject(cwd));
  const policy = write('policy.toml', denyAll);
  const args = ['--skip-trust', '--extensions=none', '--allowed-mcp-server-names=none', `--policy=${policy}`];
  const printed = await run([...args, ...modelOption(model), '--output-format=json'], { input: asPlainText(question) });
  return (JSON.parse(printed) as { response: string }).response;
};

/** It records every session, in folders that are named after the directory and hold its whole path. */
function forgetProject(cwd: string): void {
  const home = join(process.env.GEMINI_CLI_HOME || homeOf(process.env), '.gemini');
  for (const parent of [join(home, 'tmp'), join(home, 'history')].filter(existsSync)) {
    for (const name of readdirSync(parent).filter((each) => each.startsWith(basename(cwd)))) {
      const marker = join(parent, name, '.project_root');
      const owner = existsSync(marker) ? readFileSync(marker, 'utf8').trim() : '';
      if (owner.toLowerCase() === cwd.toLowerCase()) removePath(join(parent, name));
    }
  }
}
