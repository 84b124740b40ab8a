import type { Edit, Tool, ToolFile, ToolKind } from '@agent-bundle/runtime/host';
import { type Fields, requiredText, textOf } from './fields.ts';

type FileReader = (input: Fields, cwd: string) => ToolFile[];
type EditReader = (input: Fields) => Edit[];

interface ToolEntry {
  kind: ToolKind;
  files?: FileReader;
  /** Picks out the calls that do something else, and are of kind `other`. */
  unless?(input: Fields): boolean;
}

/** A host's own tools. Any other name is `mcp` if it has the prefix, and `other` if not. */
export interface ToolTable {
  mcpPrefix: string;
  tools: Record<string, ToolEntry>;
}

export function describeTool({ tools, mcpPrefix }: ToolTable, name: string, input: Fields, cwd: string): Tool {
  const entry = Object.hasOwn(tools, name) ? tools[name] : undefined;
  if (entry?.unless?.(input)) return { kind: 'other', name, input, files: [] };
  const kind = entry?.kind ?? (name.startsWith(mcpPrefix) ? 'mcp' : 'other');
  if (kind === 'shell') return { kind, name, input, files: [], command: requiredText(input, 'command') };
  return { kind, name, input, files: entry?.files?.(input, cwd) ?? [] };
}

/** Readers for tools that name one file, under `key`. `locate` resolves a path as the host does. */
export function fileAccess(locate: (path: unknown, cwd: string) => string): {
  reads(key: string): FileReader;
  writes(key: string, edits: EditReader): FileReader;
} {
  return {
    reads: (key) => (input, cwd) => [{ path: locate(input[key], cwd), op: 'read', edits: [] }],
    writes: (key, edits) => (input, cwd) => [{ path: locate(input[key], cwd), op: 'write', edits: edits(input) }],
  };
}

export const wholeContent: EditReader = (input) => [{ kind: 'content', text: textOf(input.content) }];

/** `allKey` names the flag that replaces every match. */
export function replacement(allKey: string): EditReader {
  return (input) => [
    { kind: 'replace', before: textOf(input.old_string), after: textOf(input.new_string), all: input[allKey] === true },
  ];
}
