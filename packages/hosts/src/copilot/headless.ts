import { resolve } from 'node:path';
import { asPlainText, type Headless } from '../headless.ts';

/** An empty list of tools would mean all of them. */
const allOff = ['--available-tools=none', '--disable-builtin-mcps', '--no-custom-instructions'];

export const askCopilot: Headless = async (question, { run, write }) => {
  // Only the settings of a trusted folder switch off the hooks of plugins.
  const folder = resolve(write('.github/copilot/settings.json', '{ "disableAllHooks": true }'), '../../..');
  const { mcpServers = {} } = JSON.parse(await run(['mcp', 'list', '--json'])) as { mcpServers?: object };
  const serversOff = Object.keys(mcpServers).map((name) => `--disable-mcp-server=${name}`);
  return run(['-C', folder, '--trust-folder', '--silent', ...allOff, ...serversOff], { input: asPlainText(question) });
};
