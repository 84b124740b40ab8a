import {
  type Hook,
  type Server,
  type Setting,
  settingText,
  type ToolKind,
  toolKinds,
} from '@agent-bundle/runtime/host';
import type { Files } from '../content.ts';
import type { PluginFormat, PluginPlan } from '../host.ts';
import { localMarketplace, type MarketplaceFormat } from '../installer.ts';
import { serverEntries } from './servers.ts';
import { toolsOfKind, type ToolTable } from './tools.ts';

/** What differs among the hosts whose plugins are laid out like Claude Code's. */
export interface PluginTable extends Omit<PluginFormat, 'files'> {
  manifestFile: string;
  /** What the manifest holds besides the plugin's name, version, description and `about`. */
  manifest?(plan: PluginPlan): object;
  /** A hook's `matcher`, and the fields of its handler. */
  hook(hook: Hook, plan: PluginPlan): { matcher?: string; command: string; [field: string]: unknown };
  /** For a host that takes more than `hooks/hooks.json`. */
  hookFiles?(hooks: Hook[], toGroup: (hook: Hook) => object): Files;
  /** For a host that takes them under the manifest's `hooks`, in place of a file. */
  hooksInManifest?: boolean;
  /** `root` is what the host calls the plugin's folder. Without a `file`, servers are listed in the manifest. */
  servers: { file?: string; root: string; fields(server: Server, plan: PluginPlan): object };
  /** Its other files. */
  moreFiles?(plan: PluginPlan): Files;
  /** For a host that installs only from a marketplace. */
  marketplace?: MarketplaceFormat;
}

/** For the handler that starts a waiter, which may wait for a day. */
const inBackground = { async: true, timeout: 24 * 3600 };

/** Makes a host's `plugin` from its table. */
export function claudeLikePlugin(table: PluginTable): PluginFormat {
  const { manifest, hook, hookFiles, hooksInManifest, servers, moreFiles, marketplace, ...format } = table;
  function files(plan: PluginPlan): Files {
    function toGroup(each: Hook): object {
      const { matcher, ...handler } = hook(each, plan);
      return { matcher, hooks: [{ type: 'command', ...handler, ...(each.wakes && inBackground) }] };
    }
    const hooks = hooksInManifest ? {} : (hookFiles ?? hooksFile)(plan.hooks, toGroup);
    const mcpServers = serverEntries(plan, servers.root, (server) => servers.fields(server, plan));
    const fields = {
      ...plan.manifest.plugin,
      ...plan.about,
      ...manifest?.(plan),
      ...(!servers.file && { mcpServers }),
    };
    return {
      // The manifest may name a host's own hooks files, so those are written first.
      ...(hookFiles && hooks),
      [format.manifestFile]: jsonFile(hooksInManifest ? { ...fields, hooks: byEvent(plan.hooks, toGroup) } : fields),
      ...(marketplace && ownMarketplace(marketplace, plan)),
      ...hooks,
      ...moreFiles?.(plan),
      ...(servers.file && mcpServers && { [servers.file]: jsonFile({ mcpServers }) }),
    };
  }
  return { ...format, files };
}

export function jsonFile(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Claude Code's marketplace format, in a host's own `file`. */
export function claudeLikeMarketplace(file: string): MarketplaceFormat {
  return {
    file,
    source: (path) => path,
    header: ({ name, description }, author) => ({ name, description, owner: { name: author } }),
    describesEntry: true,
  };
}

/** Makes a plugin's folder a marketplace that lists only itself. */
export function ownMarketplace(format: MarketplaceFormat, { manifest, author }: PluginPlan): Files {
  const { name, description } = manifest.plugin;
  const header = format.header({ name: localMarketplace(name).name, description }, author);
  const entry = { name, ...(format.describesEntry && { description }), source: format.source('./') };
  return { [format.file]: jsonFile({ ...header, plugins: [entry] }) };
}

/** A regular expression for the native names of a hook's tools, or undefined for every tool. */
export function toolMatcher(selected: readonly string[] | undefined, table: ToolTable): string | undefined {
  // `other` is whatever no kind names, and not every host's expressions can say "not".
  if (!selected || selected.includes('other')) return undefined;
  const patterns = selected.flatMap((entry) => {
    if (entry === 'mcp') return [table.mcpName];
    if (!toolKinds.some((kind) => kind === entry)) return [entry.replaceAll('.', '\\.')];
    // A route for a kind also sees the tools that touch files in that way.
    return [...toolsOfKind(table, entry), ...Object.keys(table.touching?.[entry as ToolKind] ?? {})];
  });
  return `^(${[...new Set(patterns)].join('|')})$`;
}

/** A hooks file in Claude Code's layout, which lists the groups of each native event. With no hooks there is no file. */
export function hooksFile(hooks: Hook[], toGroup: (hook: Hook) => object, path: string = 'hooks/hooks.json'): Files {
  return hooks.length > 0 ? { [path]: jsonFile({ hooks: byEvent(hooks, toGroup) }) } : {};
}

function byEvent(hooks: Hook[], toGroup: (hook: Hook) => object): Record<string, object[]> {
  const groups: Record<string, object[]> = {};
  for (const hook of hooks) (groups[hook.nativeEvent] ??= []).push(toGroup(hook));
  return groups;
}

/** What a host's settings form says. The default is only named, so that a host never passes it as the user's choice. */
export function describeSetting({ description, default: value }: Setting): string {
  return value === undefined || value === '' ? description : `${description} (default: ${settingText(value)})`;
}
