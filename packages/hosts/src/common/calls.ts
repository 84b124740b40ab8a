import { resolve } from 'node:path';
import type { Call } from '../driver.ts';
import type { PluginFormat } from '../host.ts';
import type { Scene, ToolUse } from '../simulator.ts';
import type { Fields } from './fields.ts';

/** Gives the call that a host's model would make. A simulator and a driver share it. */
export type ToCall = (use: ToolUse, place: Pick<Scene, 'cwd' | 'plugin'>) => Call;

/** A host's names for the tools whose inputs are like those of Claude Code's. */
export interface CallTable {
  shell: string;
  read: string;
  write: string;
  edit: string;
  mcpToolName: PluginFormat['mcpToolName'];
  /** The keys of an edit's old and new text, if not `old_string` and `new_string`. */
  editKeys?: [from: string, to: string];
  /** What else the host requires in a tool's input, by the tool's name. */
  required?: Record<string, Fields>;
}

/** Makes a host's `toCall` from its table. Paths are absolute. */
export function claudeLikeCalls(table: CallTable): ToCall {
  const [from, to] = table.editKeys ?? ['old_string', 'new_string'];
  const call = (name: string, input: Fields): Call => ({ name, input: { ...input, ...table.required?.[name] } });
  return (use, { cwd, plugin }) => {
    if ('shell' in use) return call(table.shell, { command: use.shell });
    if ('read' in use) return call(table.read, { file_path: resolve(cwd, use.read) });
    if ('write' in use) return call(table.write, { file_path: resolve(cwd, use.write), content: use.content });
    if ('edit' in use) return call(table.edit, { file_path: resolve(cwd, use.edit), [from]: use.from, [to]: use.to });
    if ('native' in use) return { name: use.native, input: use.input };
    const [server = '', tool = ''] = use.mcp.split('/');
    return { name: table.mcpToolName(plugin, server, tool), input: use.input ?? {} };
  };
}
