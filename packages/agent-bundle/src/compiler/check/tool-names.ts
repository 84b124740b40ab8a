import { hasHooks, type HostName, hostNames, hosts } from '@agent-bundle/hosts';
import { type EventRoute, type ToolKind, toolKinds } from '@agent-bundle/runtime/host';
import { nearest, type Report } from '../diagnostics.ts';

const knownTools = [...toolKinds, ...Object.values(hosts).flatMap(({ toolNames }) => toolNames)];

/** Any name may be a tool that we do not know. But a near miss, or another host's name, is a guard that never runs. */
export function checkSelectedTools({ file, tools = [], targets }: EventRoute, report: Report): void {
  const refuse = (cause: string, fix: string): void => report('route-config-invalid', { file, cause, fix });
  for (const tool of tools.filter((name) => !knownTools.includes(name))) {
    const meant = nearest(tool, knownTools);
    if (meant) refuse(`config.tools has "${tool}", which no host calls a tool.`, `Did you mean "${meant}"?`);
  }

  for (const tool of tools) {
    const kind = kindOfTool(tool);
    if (!kind || tools.includes(kind)) continue;
    const missed = (targets as HostName[]).filter(
      (host) => hasHooks(host) && !tools.some((name) => kindOn(host, name) === kind),
    );
    if (missed.length === 0) continue;
    const titles = missed.map((host) => hosts[host].title).join(' or ');
    return refuse(
      `config.tools has "${tool}", which names no tool of ${titles}, so the route would miss those calls.`,
      `Select the kind "${kind}", add the name that is used there, or limit config.targets.`,
    );
  }
}

/** The kind of a native name, on whichever host has it. */
export function kindOfTool(name: string): ToolKind | undefined {
  return hostNames.map((host) => kindOn(host, name)).find(Boolean);
}

/** Undefined if the host has no tool of this name, and would not spell an MCP tool so. */
function kindOn(host: HostName, name: string): ToolKind | undefined {
  const { toolNames, codec, mcpToolName } = hosts[host];
  if (toolNames.includes(name)) return codec.readTool(name, { command: '' }, '/').kind;
  const prefixOf = (tool: string): string | undefined => /^mcp_+/.exec(tool)?.[0];
  return prefixOf(name) && prefixOf(name) === prefixOf(mcpToolName('a', 'b', 'c')) ? 'mcp' : undefined;
}
