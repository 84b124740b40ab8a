import type { ContentWriter, Files, Host, Placement } from '@agent-bundle/hosts';
import type { Manifest } from '@agent-bundle/runtime/host';
import { isTemplate } from '@agent-bundle/runtime/mcp';
import type { Project } from '../project.ts';
import { contentPlacer } from './adapt.ts';
import { placeLanguageServer } from './language-servers.ts';
import type { Content } from './read.ts';
import { placeServers } from './servers.ts';

/** A part of the project that is no event route or tool, and what becomes of it on each target. */
export interface PlacedPart {
  kind:
    | 'resource'
    | 'prompt'
    | 'server'
    | 'setting'
    | 'skill'
    | 'command'
    | 'agent'
    | 'hook'
    | 'assets'
    | 'files'
    | 'native';
  /** Its file, or its key in the config. */
  source: string;
  targets: Record<string, Placement>;
}

export function placeParts(project: Project, { servers, settings }: Manifest, content: Content): PlacedPart[] {
  const placeContent = contentPlacer(content, project.plugin.name);
  const declared = new Map(project.hosts.map((host) => [host, placeServers(project, host)]));
  const part = (
    kind: PlacedPart['kind'],
    source: string,
    place: (writer: ContentWriter, host: Host) => Placement,
  ): PlacedPart => ({
    kind,
    source,
    targets: Object.fromEntries(project.hosts.map((host) => [host.name, place(host.plugin.content, host)])),
  });
  const unless = (reason: string | undefined, as: string): Placement => (reason ? { leftOut: [reason] } : { as });
  const count = Object.keys(content.assets).length;
  const assets = { as: `${count} ${count === 1 ? 'file' : 'files'}`, files: content.assets };

  return [
    ...servers.flatMap(({ resources, prompts }) => [
      ...resources.map((route) =>
        part('resource', route.file, ({ ignores }) =>
          unless(isTemplate(route) ? ignores?.resourceTemplates : undefined, route.uri),
        ),
      ),
      ...prompts.map(({ file, name }) => part('prompt', file, ({ ignores }) => unless(ignores?.prompts, name))),
    ]),
    ...Object.keys(project.mcpServers).map((key, index) =>
      part('server', `mcpServers.${key}`, (_writer, host) => declared.get(host)![index]!),
    ),
    ...Object.entries(project.lspServers).map(([name, server]) =>
      part('server', `lspServers.${name}`, (_writer, host) => placeLanguageServer(name, server, host)),
    ),
    ...settings.map(({ key, variable }) =>
      part('setting', `settings.${key}`, ({ ignores }) => unless(ignores?.settings, variable)),
    ),
    ...[...content.skills, ...content.commands, ...content.agents].map((each) =>
      part(each.kind, each.file, (_writer, host) => placeContent(each, host)),
    ),
    ...(count > 0 ? [part('assets', 'assets/', () => assets)] : []),
  ];
}

/** What the build writes for these parts. Copies are laid over that. */
export function filesOf(parts: PlacedPart[], target: string): Files {
  const written = parts.filter(({ kind }) => kind !== 'files' && kind !== 'native');
  return Object.assign({}, ...written.map(({ targets }) => targets[target]?.files));
}
