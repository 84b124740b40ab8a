import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { textOf } from '../common/fields.ts';
import { fileAccess, replacement, type ToolTable, wholeContent } from '../common/tools.ts';

function absolute(path: unknown, cwd: string): string {
  return resolve(
    cwd,
    textOf(path).replace(/^~(?=\/|$)/, () => homedir()),
  );
}

const { reads, writes } = fileAccess(absolute);

export const claudeTools: ToolTable = {
  mcpPrefix: 'mcp__',
  tools: {
    Bash: { kind: 'shell' },
    PowerShell: { kind: 'shell' },
    Monitor: { kind: 'shell', unless: (input) => input.command === undefined && 'ws' in input },
    Read: { kind: 'read', files: reads('file_path') },
    Grep: { kind: 'read', files: reads('path') },
    Glob: { kind: 'read', files: reads('path') },
    Write: { kind: 'edit', files: writes('file_path', wholeContent) },
    Edit: { kind: 'edit', files: writes('file_path', replacement('replace_all')) },
    // It changes one cell of a JSON document, which is no edit of the text.
    NotebookEdit: { kind: 'edit', files: writes('notebook_path', () => []) },
    Agent: { kind: 'agent' },
    Workflow: { kind: 'agent' },
  },
};
