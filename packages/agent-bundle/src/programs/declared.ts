// Starts a declared server as Claude Code would, for a host that cannot fill in its variables.
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pluginFolders, spawnProgram } from '@agent-bundle/runtime/platform';
import { replaceVariables, type ServerStart } from './server-start.ts';

const name = process.argv[2]!;
const start = JSON.parse(readFileSync(join(__dirname, 'declared', `${name}.json`), 'utf8')) as ServerStart;
const { data } = pluginFolders(start.plugin);
if (JSON.stringify(start).includes('CLAUDE_PLUGIN_DATA')) mkdirSync(data, { recursive: true, mode: 0o700 });

// A host that was asked for a variable which the user lacks may pass the request itself.
const inherited = Object.entries(process.env).filter(([key, value]) => value !== `\${${key}}`);
const variables: NodeJS.ProcessEnv = {
  ...Object.fromEntries(inherited),
  CLAUDE_PLUGIN_ROOT: dirname(__dirname),
  CLAUDE_PLUGIN_DATA: data,
  CLAUDE_PROJECT_DIR: process.cwd(),
};

function fill(text: string): string {
  return replaceVariables(text, (key, usual, whole) => variables[key] || (usual ?? variables[key] ?? whole));
}

const own = Object.entries(start.env).map(([key, value]) => [key, fill(value)]);
const env = { ...variables, ...Object.fromEntries(own) };
const server = spawnProgram(fill(start.command), start.args.map(fill), { env, stdio: 'inherit', windowsHide: true });
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => server.kill(signal));
server.on('exit', (code) => process.exit(code ?? 1));
server.on('error', ({ message }) => {
  console.error(`The server "${name}" of ${start.plugin} did not start: ${message}`);
  process.exit(1);
});
