import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { listOf, textOf } from '../common/fields.ts';
import { fileAccess, replacement, type ToolTable, wholeContent } from '../common/tools.ts';

export const subagentTool = 'invoke_agent';

/** Gemini CLI drops NUL characters, and the "@" of a mention unless something really has that name. */
function locate(written: unknown, cwd: string): string {
  const path = textOf(written).replaceAll('\0', '');
  const [mention] = /^@[^/]*/.exec(path) ?? [];
  const isLiteral = !mention || existsSync(resolve(cwd, mention === '@' ? path : mention));
  return resolve(cwd, isLiteral ? path : path.replace(/^@\/*/, ''));
}

const { reads, writes } = fileAccess(locate);

export const geminiTools: ToolTable = {
  mcpPrefix: 'mcp_',
  tools: {
    run_shell_command: { kind: 'shell' },
    read_file: { kind: 'read', files: reads('file_path') },
    read_many_files: {
      kind: 'read',
      files: ({ include }, cwd) => listOf(include).flatMap((pattern) => reads('pattern')({ pattern }, cwd)),
    },
    list_directory: { kind: 'read', files: reads('dir_path') },
    glob: { kind: 'read', files: reads('dir_path') },
    grep_search: { kind: 'read', files: reads('dir_path') },
    write_file: { kind: 'edit', files: writes('file_path', wholeContent) },
    replace: { kind: 'edit', files: writes('file_path', replacement('allow_multiple')) },
    [subagentTool]: { kind: 'agent' },
  },
};
