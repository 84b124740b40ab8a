import { resolve } from 'node:path';
import { writePatch } from '../common/write-patch.ts';
import type { Call } from '../driver.ts';
import type { ToolUse } from '../simulator.ts';
import { copilotMcpToolName } from './tools.ts';

/** The call that a model would make. Some models are offered `apply_patch` in place of `create` and `edit`. */
export function toCall(use: ToolUse, cwd: string, offered: string[] = []): Call {
  if ('shell' in use) return { name: 'bash', input: { command: use.shell, description: 'Runs a command.' } };
  if ('read' in use) return { name: 'view', input: { path: resolve(cwd, use.read) } };
  if ('native' in use) return { name: use.native, input: use.input };
  if ('mcp' in use) {
    const [server = '', tool = ''] = use.mcp.split('/');
    return { name: copilotMcpToolName('', server, tool), input: use.input ?? {} };
  }
  if (offered.includes('apply_patch')) return { name: 'apply_patch', input: writePatch(use, cwd) };
  if ('write' in use) return { name: 'create', input: { path: resolve(cwd, use.write), file_text: use.content } };
  return { name: 'edit', input: { path: resolve(cwd, use.edit), old_str: use.from, new_str: use.to } };
}
