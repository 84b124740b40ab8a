import { writePatch } from '../common/write-patch.ts';
import type { Call } from '../driver.ts';
import type { ToolUse } from '../simulator.ts';
import { opencodeMcpToolName } from './tools.ts';
import type { Version } from './version.ts';

/** The call that a model would make. Some models are offered a patch tool in place of `write` and `edit`. */
export function toCall(use: ToolUse, version: Version, { cwd, tools = [] }: { cwd: string; tools?: string[] }): Call {
  const key = version === 1 ? 'filePath' : 'path';
  if ('shell' in use) return { name: version === 1 ? 'bash' : 'shell', input: { command: use.shell } };
  if ('read' in use) return { name: 'read', input: { [key]: use.read } };
  if ('native' in use) return { name: use.native, input: use.input };
  if ('mcp' in use) {
    const [server = '', tool = ''] = use.mcp.split('/');
    return { name: opencodeMcpToolName('', server, tool), input: use.input ?? {} };
  }
  const patcher = tools.find((name) => name === 'apply_patch' || name === 'patch');
  if (patcher && !tools.includes('edit')) return { name: patcher, input: { patchText: writePatch(use, cwd) } };
  if ('write' in use) return { name: 'write', input: { [key]: use.write, content: use.content } };
  return { name: 'edit', input: { [key]: use.edit, oldString: use.from, newString: use.to } };
}
