import type { Tool, ToolFile, ToolKind } from '@agent-bundle/runtime/host';
import { type Fields, requiredText } from './fields.ts';

/** A host's own tools. Any other name is `mcp` if it has the prefix, and `other` if not. */
export interface ToolTable {
  mcpPrefix: string;
  tools: Record<string, { kind: ToolKind; files?(input: Fields, cwd: string): ToolFile[] }>;
}

export function describeTool({ tools, mcpPrefix }: ToolTable, name: string, input: Fields, cwd: string): Tool {
  const entry = Object.hasOwn(tools, name) ? tools[name] : undefined;
  const kind = entry?.kind ?? (name.startsWith(mcpPrefix) ? 'mcp' : 'other');
  if (kind === 'shell') return { kind, name, input, files: [], command: requiredText(input, 'command') };
  return { kind, name, input, files: entry?.files?.(input, cwd) ?? [] };
}
