import { hasHooks, type Host, isMcpName } from '@agent-bundle/hosts';
import { type EventRoute, type ToolKind, toolKinds } from '@agent-bundle/runtime/host';
import { nearest, type Refuse } from '../diagnostics.ts';

/** Any name may be a tool that we do not know. But a near miss, or another host's name, is a guard that never runs. */
export function checkSelectedTools({ tools = [], targets }: EventRoute, hosts: Host[], refuse: Refuse): void {
  const namesOn = (some: Host[]): string[] => [
    ...toolKinds,
    ...some.flatMap(({ tools: table }) =>
      Object.keys(table.tools).filter((name) => table.tools[name]!.kind !== 'other'),
    ),
  ];
  for (const tool of tools.filter((name) => !namesOn(hosts).includes(name))) {
    const meant = nearest(tool, namesOn(hosts.filter(({ name }) => targets.includes(name))));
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

/** The kind of a native name, on whichever host has it. Where MCP tools have no prefix, almost any name may be one. */
export function kindOfTool(name: string, hosts: Host[]): ToolKind | undefined {
  const kinds = hosts.map((host) => kindOn(host, name));
  return kinds.find((kind) => kind && kind !== 'other' && (kind !== 'mcp' || /^mcp/i.test(name)));
}

/** Undefined if the host has no tool of this name, and would not spell an MCP tool so. */
function kindOn({ tools: table }: Host, name: string): ToolKind | undefined {
  if (Object.hasOwn(table.tools, name)) return table.tools[name]!.kind;
  // One host's prefix may be the start of another's, as "mcp_" is of "mcp__".
  const isOfAnother = name.startsWith('mcp__') && !table.mcpName.startsWith('mcp__');
  return isMcpName(table, name) && !isOfAnother ? 'mcp' : undefined;
}
