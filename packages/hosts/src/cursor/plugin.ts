import { type Hook, isStopEvent, nestedDeadlines } from '@agent-bundle/runtime/host';
import { hookLine } from '../common/hook-line.ts';
import { jsonFile, toolMatcher } from '../common/plugin.ts';
import { serverEntries, unlessEmpty } from '../common/servers.ts';
import type { PluginFormat, PluginPlan } from '../host.ts';
import type { MarketplaceFormat } from '../installer.ts';
import { silentAnswer } from './answer.ts';
import { cursorCapabilities } from './capabilities.ts';
import { cursorContent } from './content.ts';
import { cursorMcpToolName, cursorTools } from './tools.ts';
import { installedRoot, userHooksFile } from './user-hooks.ts';

export const rootVariable = 'CURSOR_PLUGIN_ROOT';
export const pluginHooksFile = 'hooks/hooks.json';
const manifestFile = '.cursor-plugin/plugin.json';

/** Cursor may set the variable, or only put the folder in place of its name in braces. */
const findRoot = `[ -n "$${rootVariable}" ] || ${rootVariable}="\${${rootVariable}}"`;

export const cursorMarketplace: MarketplaceFormat = {
  file: '.cursor-plugin/marketplace.json',
  source: (path) => path,
  header: ({ name }, author) => ({ name, owner: { name: author } }),
};

/** A handler's command for the person's own hooks file, where Cursor names no plugin's folder. */
export function asUserCommand(command: string, plugin: string): string {
  const root = new RegExp(`\\$(env:)?${rootVariable}`, 'g');
  return command.replace(`${findRoot}; `, '').replace(root, () => installedRoot(plugin));
}

/** As in Cursor's own examples, it has no anchors or groups. The worker passes over what else it lets in. */
function matcherOf({ joinsCalls, tools }: Hook, { manifest }: PluginPlan): string | undefined {
  const served = manifest.servers.flatMap((server) => server.tools.map(({ name }) => cursorMcpToolName('', '', name)));
  return toolMatcher(joinsCalls ? served : tools, cursorTools)?.slice('^('.length, -')$'.length);
}

function handlerOf(hook: Hook, plan: PluginPlan): object {
  return {
    command: hookLine(hook, plan, {
      root: rootVariable,
      prepare: findRoot,
      advice: `If that does not help, remove its entries from ~/${userHooksFile}.`,
      silence: silentAnswer(hook.nativeEvent),
    }),
    matcher: matcherOf(hook, plan),
    timeout: nestedDeadlines(hook.timeout).host,
    failClosed: hook.blocks || undefined,
    loop_limit: isStopEvent(hook.event) ? cursorCapabilities.features!.stopCap : undefined,
  };
}

/** Cursor fills `${NAME}` in a server's entry from the variables that the manifest declares. */
function variablesOf({ declaredServers }: PluginPlan): object | undefined {
  const names = [...JSON.stringify(declaredServers).matchAll(/\$\{(\w+)\}/g)].map(([, name]) => name!);
  const properties = unlessEmpty(
    names.filter((name) => name !== rootVariable).map((name) => [name, { type: 'string' }]),
  );
  return properties && { type: 'object', properties };
}

// It has no settings of its own: Cursor would give one to a hook only by pasting it into the command.
export const cursorPlugin: PluginFormat = {
  manifestFile,
  content: cursorContent,
  mcpToolName: cursorMcpToolName,
  maxMcpToolNameLength: 64,

  files(plan) {
    const hooks: Record<string, object[]> = {};
    for (const hook of plan.hooks) (hooks[hook.nativeEvent] ??= []).push(handlerOf(hook, plan));
    const mcpServers = serverEntries(plan, `\${${rootVariable}}`);
    const manifest = {
      ...plan.manifest.plugin,
      ...plan.about,
      author: { name: plan.author },
      variables: variablesOf(plan),
    };
    return {
      [manifestFile]: jsonFile(manifest),
      ...(plan.hooks.length > 0 && { [pluginHooksFile]: jsonFile({ version: 1, hooks }) }),
      ...(mcpServers && { 'mcp.json': jsonFile({ mcpServers }) }),
    };
  },
};
