import type { ToolFile } from '@agent-bundle/runtime/host';
import { type Fields, listOf } from '../common/fields.ts';
import { fileAccess, replacement, type ToolTable, wholeContent } from '../common/tools.ts';
import { locate, locateReplaced } from './paths.ts';

export const subagentTool = 'invoke_agent';

const { reads, writes } = fileAccess(locate);

function replacedFiles(input: Fields, cwd: string): ToolFile[] {
  // With nothing to replace, it creates the file.
  const paths = input.old_string ? locateReplaced(input.file_path, cwd) : [locate(input.file_path, cwd)];
  return paths.map((path) => ({ path, op: 'write', edits: replacement('allow_multiple')(input) }));
}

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
    // An old name of grep_search. It still works, and hooks get it as the model wrote it.
    search_file_content: { kind: 'read', files: reads('dir_path') },
    write_file: { kind: 'edit', files: writes('file_path', wholeContent) },
    replace: { kind: 'edit', files: replacedFiles },
    [subagentTool]: { kind: 'agent' },
  },
};
