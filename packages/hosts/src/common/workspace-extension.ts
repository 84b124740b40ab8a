import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { buildIn, type ProjectPlan, type ProjectScope, type ProjectSetting } from '../project-scope.ts';
import { type Fields, fieldsOf, listOf, textOf } from './fields.ts';
import { shellWord } from './shell-word.ts';
import { readCommentedLayer, readLayer } from './switches.ts';

/** The hooks or the servers of a build, as they must be for a session at the repository's root. */
function readPart(root: string, build: string, file: string, key: string): Fields {
  const moved = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? value.replaceAll('${extensionPath}', () => build) : value;
  return fieldsOf(readLayer(join(root, build, file), (text) => JSON.parse(text, moved)).settings[key]);
}

function hookSettings(file: string, plugin: string, built: Fields, written: Fields): ProjectSetting[] {
  const isOurs = (group: unknown): boolean =>
    listOf(fieldsOf(group).hooks).some((hook) => textOf(fieldsOf(hook).name).startsWith(`${plugin}:`));
  // An earlier build may have had other events.
  const earlier = Object.keys(written).filter((event) => listOf(written[event]).some(isOurs));
  const events = new Set([...Object.keys(built), ...earlier]);
  return [...events].map((event) => ({ file, path: ['hooks', event], entries: listOf(built[event]), isOurs }));
}

/** The team's own server of the same name stays. It would outrank an extension's too. */
function serverSettings(file: string, build: string, built: Fields, written: Fields): ProjectSetting[] {
  const isOurs = (name: string): boolean =>
    !(name in written) ||
    isDeepStrictEqual(written[name], built[name]) ||
    JSON.stringify(written[name]).includes(`${build}/`);
  const names = Object.keys({ ...built, ...written }).filter(isOurs);
  return names.map((name) => ({ file, path: ['mcpServers', name], value: built[name] }));
}

function installCommand(host: string, { source }: ProjectPlan): string {
  const from = 'path' in source ? [buildIn(source, host)] : [source.url, '--ref', source.branch!];
  return `${host} extensions install ${from.map(shellWord).join(' ')}`;
}

/**
 * For a host like Gemini CLI. No setting of a workspace names an extension, but one can hold its hooks and servers.
 * So a build that lies in the repository can give those.
 */
export function workspaceExtension(host: string, hooksFile: string = `${host}-extension.json`): ProjectScope {
  const file = `.${host}/settings.json`;

  function settings({ root, plugin, source }: ProjectPlan): ProjectSetting[] {
    if (!('path' in source)) return [];
    const build = buildIn(source, host);
    const { hooks, mcpServers } = readCommentedLayer(join(root, file)).settings;
    return [
      ...hookSettings(file, plugin, readPart(root, build, hooksFile, 'hooks'), fieldsOf(hooks)),
      ...serverSettings(
        file,
        build,
        readPart(root, build, `${host}-extension.json`, 'mcpServers'),
        fieldsOf(mcpServers),
      ),
    ];
  }

  function next(plan: ProjectPlan): string {
    const { root, source } = plan;
    const command = `for all of their folders: ${installCommand(host, plan)}`;
    if (!('path' in source) || settings(plan).length === 0) return `Each teammate runs, ${command}`;
    const parts = ['skills', 'commands', 'agents', 'policies', `${host.toUpperCase()}.md`];
    const lost = parts.filter((part) => existsSync(join(root, buildIn(source, host), part)));
    const rest = lost.length > 0 ? ` To get its ${lost.join(', ')} too, one runs, ${command}` : '';
    return `Each teammate trusts the folder, and has its hooks and servers. Repeat this install when those change.${rest}`;
  }
  return { settings, next, onlyAtRoot: true };
}
