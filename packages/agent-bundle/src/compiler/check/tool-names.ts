import { hasHooks, type Host } from '@agent-bundle/hosts';
import { type EventRoute, type ToolKind, toolKinds } from '@agent-bundle/runtime/host';
import { nearest, type Refuse } from '../diagnostics.ts';

/** Any name may be a tool that we do not know. But a near miss, or another host's name, is a guard that never runs. */
export function checkSelectedTools({ tools = [], targets }: EventRoute, hosts: Host[], refuse: Refuse): void {
  const knownTools = [...toolKinds, ...hosts.flatMap((host) => Object.keys(host.tools.tools))];
  for (const tool of tools.filter((name) => !knownTools.includes(name))) {
    const meant = nearest(tool, knownTools);
    if (meant) refuse(`config.tools has "${tool}", which no host calls a tool.`, `Did you mean "${meant}"?`);
  }

  for (const tool of tools) {
    const kind = kindOfTool(tool, hosts);
    if (!kind || tools.includes(kind)) continue;
    const missed = hosts.filter(
      (host) => targets.includes(host.name) && hasHooks(host) && !tools.some((name) => kindOn(host, name) === kind),
    );
    if (missed.length === 0) continue;
    const titles = missed.map((host) => host.title).join(' or ');
    return refuse(
      `config.tools has "${tool}", which names no tool of ${titles}, so the route would miss those calls.`,
      `Select the kind "${kind}", add the name that is used there, or limit config.targets.`,
    );
  }
}

/** The kind of a native name, on whichever host has it. */
export function kindOfTool(name: string, hosts: Host[]): ToolKind | undefined {
  return hosts.map((host) => kindOn(host, name)).find(Boolean);
}

/** Undefined if the host has no tool of this name, and would not spell an MCP tool so. */
function kindOn({ tools: { tools, mcpPrefix } }: Host, name: string): ToolKind | undefined {
  if (Object.hasOwn(tools, name)) return tools[name]!.kind;
  // One host's prefix may be the start of another's, as "mcp_" is of "mcp__".
  return mcpPrefix && name.startsWith(mcpPrefix) && name[mcpPrefix.length] !== '_' ? 'mcp' : undefined;
}
