import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { Edit, ToolFile } from '@agent-bundle/runtime/host';
import { type Fields, textOf } from '../common/fields.ts';
import type { ToolTable } from '../common/tools.ts';

function absolute(path: unknown, cwd: string): string {
  return resolve(
    cwd,
    textOf(path).replace(/^~(?=\/|$)/, () => homedir()),
  );
}

function reads(key: string): (input: Fields, cwd: string) => ToolFile[] {
  return (input, cwd) => [{ path: absolute(input[key], cwd), op: 'read', edits: [] }];
}

function writes(key: string, edits: (input: Fields) => Edit[]): (input: Fields, cwd: string) => ToolFile[] {
  return (input, cwd) => [{ path: absolute(input[key], cwd), op: 'write', edits: edits(input) }];
}

function replacement(input: Fields): Edit[] {
  const [before, after] = [textOf(input.old_string), textOf(input.new_string)];
  return [{ kind: 'replace', before, after, all: input.replace_all === true }];
}

export const claudeTools: ToolTable = {
  mcpPrefix: 'mcp__',
  tools: {
    Bash: { kind: 'shell' },
    PowerShell: { kind: 'shell' },
    Read: { kind: 'read', files: reads('file_path') },
    Grep: { kind: 'read', files: reads('path') },
    Glob: { kind: 'read', files: reads('path') },
    Write: { kind: 'edit', files: writes('file_path', (input) => [{ kind: 'content', text: textOf(input.content) }]) },
    Edit: { kind: 'edit', files: writes('file_path', replacement) },
    // It changes one cell of a JSON document, which is no edit of the text.
    NotebookEdit: { kind: 'edit', files: writes('notebook_path', () => []) },
    Agent: { kind: 'agent' },
  },
};
