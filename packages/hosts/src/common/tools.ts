import type { Edit, Tool, ToolFile, ToolKind } from '@agent-bundle/runtime/host';
import { type Fields, requiredText, textOf } from './fields.ts';

/** Gives every file that a call may open, or throws if it cannot tell. `Place` is where the host makes the call. */
export type FileReader<Place = string> = (input: Fields, place: Place) => ToolFile[];

interface ToolEntry<Place> {
  kind: ToolKind;
  files?: FileReader<Place>;
  /** The command that the host runs, if not the one that is written. */
  command?(written: string): string;
  /** Picks out the calls that do something else, and are of kind `other`. */
  unless?(input: Fields): boolean;
}

/** A host's own tools. Any other name is `mcp` if it fits `mcpName`, and `other` if not. */
export interface ToolTable<Place = never> {
  /** A regular expression for the whole name of an MCP tool. */
  mcpName: string;
  tools: Record<string, ToolEntry<Place>>;
  /** Tools that read or edit files on their way to something else. They keep their kind. */
  touching?: Partial<Record<ToolKind, Record<string, FileReader<Place>>>>;
}

export function describeTool<Place>(table: ToolTable<Place>, name: string, input: Fields, place: Place): Tool {
  const entry = own(table.tools, name);
  if (entry?.unless?.(input)) return { kind: 'other', name, input, files: [] };
  const kind = entry?.kind ?? (isMcpName(table, name) ? 'mcp' : 'other');
  if (kind === 'shell') {
    const written = requiredText(input, 'command');
    return { kind, name, input, files: [], command: entry?.command?.(written) ?? written };
  }
  const readers = [entry?.files, ...Object.values(table.touching ?? {}).map((tools) => own(tools, name))];
  return { kind, name, input, files: readers.flatMap((read) => read?.(input, place) ?? []) };
}

export function isMcpName({ mcpName }: ToolTable, name: string): boolean {
  return new RegExp(`^(?:${mcpName})$`, 's').test(name);
}

export function toolsOfKind({ tools }: ToolTable, kind: string): string[] {
  return Object.keys(tools).filter((name) => tools[name]!.kind === kind);
}

function own<Value>(record: Record<string, Value>, name: string): Value | undefined {
  return Object.hasOwn(record, name) ? record[name] : undefined;
}

export function wholeContent(input: Fields): Edit[] {
  return [{ kind: 'content', text: textOf(input.content) }];
}

export function replacement(input: Fields, all: unknown): Edit[] {
  return [{ kind: 'replace', before: textOf(input.old_string), after: textOf(input.new_string), all: all === true }];
}
