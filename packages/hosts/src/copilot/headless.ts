import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { removePath } from '@agent-bundle/runtime/platform';
import { asPlainText, type Headless, modelOption } from '../headless.ts';
import { sessionsFolder } from './folders.ts';
import { providerVariables } from './provider.ts';

/** An empty list of tools would mean all of them. */
const allOff = ['--available-tools=none', '--disable-builtin-mcps', '--no-custom-instructions'];

export const askCopilot: Headless = async (question, { run, write, model, session, afterwards }) => {
  const env = providerVariables(session);
  // Only the settings of a trusted folder switch off the hooks of plugins.
  const folder = resolve(write('.github/copilot/settings.json', '{ "disableAllHooks": true }'), '../../..');
  const { mcpServers = {} } = JSON.parse(await run(['mcp', 'list', '--json'])) as { mcpServers?: object };
  const serversOff = Object.keys(mcpServers).map((name) => `--disable-mcp-server=${name}`);
  const earlier = new Set(sessionFolders());
  afterwards(() =>
    sessionFolders()
      .filter((each) => !earlier.has(each) && ranIn(each, folder))
      .forEach((each) => removePath(each)),
  );
  const args = ['-C', folder, '--trust-folder', '--silent', '--no-remote-export', ...modelOption(model)];
  return run([...args, ...allOff, ...serversOff], { input: asPlainText(question), env });
};

/** It saves every session, and one that trusts its folder cannot be given an id. */
function sessionFolders(): string[] {
  const all = sessionsFolder();
  return existsSync(all) ? readdirSync(all).map((name) => join(all, name)) : [];
}

function ranIn(session: string, folder: string): boolean {
  const file = join(session, 'workspace.yaml');
  const cwd = existsSync(file) ? /^cwd: .*/m.exec(readFileSync(file, 'utf8'))?.[0] : undefined;
  return cwd?.includes(basename(folder)) ?? false;
}
