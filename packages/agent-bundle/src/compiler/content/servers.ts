// A declared server is written as Claude Code takes it. This makes the entry of each other host.
import { readFileSync } from 'node:fs';
import { type DeclaredServer, type Host, jsonFile, type Placement, type ServerSyntax } from '@agent-bundle/hosts';
import { programFile } from '../../programs/prebuilt.ts';
import { replaceVariables, type ServerStart, variablesIn } from '../../programs/server-start.ts';
import type { Project } from '../project.ts';
import { pluginRoot } from './root-paths.ts';
import { standardNames, standardServerName } from './standard.ts';

type Local = Extract<DeclaredServer, { command: string }>;
type Remote = Extract<DeclaredServer, { url: string }>;

export interface PlacedServer extends Placement {
  /** Absent if the host cannot take it. */
  entry?: object;
}

type Placed = Omit<PlacedServer, 'as'>;

const starterFile = 'launcher/declared.cjs';

/** In the order of the config. */
export function placeServers(project: Project, host: Host): PlacedServer[] {
  const servers = Object.entries(project.mcpServers).map(([name, server]) => ({ name, server }));
  const names = standardNames(servers, standardServerName);
  return servers.map((each) => {
    const { takesAsWritten } = host.plugin.content;
    const name = takesAsWritten ? each.name : names.get(each)!;
    const placed = takesAsWritten ? write(host, each.server) : adapt(each.server, name, host, project);
    return { ...placed, as: placed.entry && name };
  });
}

function write(host: Host, server: DeclaredServer, notes: string[] = []): Placed {
  const written = host.plugin.content.server(server);
  return 'entry' in written ? { entry: written.entry, leftOut: notes } : { leftOut: [written.leftOut] };
}

function adapt(written: DeclaredServer, name: string, host: Host, project: Project): Placed {
  // No other host asks for Claude Code's options, so each is read from the variable in which hooks get it.
  const notes = new Set<string>();
  const server = mapValues(written, (text) =>
    text.replace(/\$\{user_config\.(\w+)\}/g, (_all, key: string) => {
      const [variable, usual] = [`CLAUDE_PLUGIN_OPTION_${key.toUpperCase()}`, project.optionDefaults[key]];
      notes.add(`It does not ask for the option "${key}", which is read from the variable ${variable}.`);
      return `\${${variable}${usual === undefined ? '' : `:-${usual}`}}`;
    }),
  );
  const placed = 'url' in server ? placeRemote(server, host) : placeLocal(server, name, host, project.plugin.name);
  return placed.entry ? { ...placed, leftOut: [...notes, ...placed.leftOut!] } : placed;
}

function mapValues<Value>(value: Value, change: (text: string) => string): Value {
  return JSON.parse(JSON.stringify(value), (_key, each) => (typeof each === 'string' ? change(each) : each)) as Value;
}

function placeLocal(written: Local, name: string, host: Host, plugin: string): Placed {
  const { root, runFile } = host.plugin.content.serverSyntax ?? {};
  const isPassed = ([variable, value]: [string, string]): boolean => value === `\${${variable}}`;
  const [passed, fixed] = [true, false].map((wanted) =>
    Object.entries(written.env ?? {}).filter((entry) => isPassed(entry) === wanted),
  );
  const passEnv = [...(written.passEnv ?? []), ...passed!.map(([variable]) => variable)].filter(isUsers);
  const server: Local = {
    ...written,
    env: fixed!.length > 0 ? Object.fromEntries(fixed!) : undefined,
    passEnv: passEnv.length > 0 ? passEnv : undefined,
  };
  const text = JSON.stringify(server);
  if (!text.includes('$')) return write(host, server);

  const inPluginFolder = (placed: Placed): Placed =>
    root === '.' && placed.entry
      ? { entry: { ...placed.entry, cwd: '.' }, leftOut: ["It starts in the plugin's folder, not the project's."] }
      : placed;
  const pieces = text.split(pluginRoot);
  // A program that changes its directory would lose a second relative path.
  if (root && !pieces.join('').includes('$') && (root !== '.' || pieces.length === 2)) {
    const withRoot = { ...server, env: { CLAUDE_PLUGIN_ROOT: pluginRoot, ...server.env } };
    const placed = write(
      host,
      mapValues(withRoot, (value) => value.replaceAll(pluginRoot, () => root)),
    );
    if (placed.entry) return inPluginFolder(placed);
  }

  // Hosts disagree on all other uses of "$", so a small program fills them in as Claude Code does.
  const start = root
    ? { command: 'node', args: [`${root}/${starterFile}`, name] }
    : runFile?.(starterFile, [name], plugin);
  if (!start) return { leftOut: ['It cannot fill in the variables of its command.'] };
  const wanted = [...new Set([...passEnv, ...variablesIn(text).filter(isUsers)])];
  const placed = inPluginFolder(write(host, { ...start, passEnv: wanted.length > 0 ? wanted : undefined }));
  if (!placed.entry) return placed;
  const data: ServerStart = { plugin, command: server.command, args: [...(server.args ?? [])], env: server.env ?? {} };
  const files = {
    [starterFile]: readFileSync(programFile('declared')),
    [`launcher/declared/${name}.json`]: jsonFile(data),
  };
  return { ...placed, files };
}

function isUsers(variable: string): boolean {
  return !/^CLAUDE_(PLUGIN_ROOT|PLUGIN_DATA|PROJECT_DIR)$/.test(variable);
}

function placeRemote(server: Remote, host: Host): Placed {
  const syntax: ServerSyntax = host.plugin.content.serverSyntax ?? {};
  if (server.type === 'sse' && !syntax.sse) return { leftOut: ['It does not speak the transport "sse".'] };
  const [notes, faults] = [[] as string[], [] as string[]];
  function fill(text: string, place: 'url' | 'headers'): string {
    const expands = syntax.expands?.includes(place);
    if (expands && /\$[A-Za-z_]/.test(text)) faults.push(`It may take a "$" in its ${place} for a variable.`);
    return replaceVariables(text, (name, usual, whole) => {
      if (expands && (usual === undefined || syntax.takesDefaults)) return whole;
      if (usual || (usual === '' && !expands))
        notes.push(`It uses the default of ${name}, and never the user's value.`);
      else if (expands) notes.push(`It has no default for ${name}, so the user should set it.`);
      else faults.push(`It cannot put the user's ${name} into its ${place}.`);
      return usual || (expands ? `\${${name}}` : '');
    });
  }
  const adapted = { ...server, url: fill(server.url, 'url') };
  if (!adapted.url.includes('${') && !URL.canParse(adapted.url))
    faults.push('Its url is not whole without a variable.');
  const headers = Object.entries(server.headers ?? {}).flatMap(([header, written]) => {
    const value = fill(written, 'headers');
    const [, token] = /^authorization: Bearer \$\{(\w+)\}$/i.exec(`${header}: ${value}`) ?? [];
    if (token) adapted.bearerTokenEnv ??= token;
    return token ? [] : [[header, value]];
  });
  adapted.headers = headers.length > 0 ? Object.fromEntries(headers) : undefined;
  return faults.length > 0 ? { leftOut: faults.slice(0, 1) } : write(host, adapted, notes);
}
