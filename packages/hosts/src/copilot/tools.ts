import type { Edit, Tool, ToolFile } from '@agent-bundle/runtime/host';
import { type Fields, requiredText, textOf } from '../common/fields.ts';
import { fileReaders } from '../common/file-readers.ts';
import { filesOf, filesRead, readingsOf } from '../common/readings.ts';
import { describeTool, type FileReader, type ToolTable } from '../common/tools.ts';
import { patched, requested } from './patches.ts';
import { globbed, grepped, workspaceGlobbed, workspaceGrepped } from './searches.ts';

const { reads, writes } = fileReaders(readingsOf);

const viewed: FileReader = (input, cwd) => filesRead(readingsOf(requiredText(input, 'path'), cwd));

function changed(edits: (input: Fields) => Edit[]): FileReader {
  return (input, cwd) => filesOf(readingsOf(requiredText(input, 'path'), cwd), { op: 'write', edits: edits(input) });
}

const created = changed(({ file_text: text }) => [{ kind: 'content', text: textOf(text) }]);
const replaced = changed(({ old_str: before, new_str: after }) => [
  { kind: 'replace', before: textOf(before), after: textOf(after), all: false },
]);

/** One tool with a `command` for each of the others, and `insert`. */
function changedByEditor(input: Fields, cwd: string): ToolFile[] {
  if (input.command === 'view') return [];
  if (input.command === 'create') return created(input, cwd);
  return (input.command === 'str_replace' ? replaced : changed(() => []))(input, cwd);
}

/** Which of these a model gets depends on the model, the system and the agent. */
export const copilotTools: ToolTable<string> = {
  // No tool of its own has a hyphen.
  mcpName: '.+-.+',
  tools: {
    bash: { kind: 'shell' },
    powershell: { kind: 'shell' },
    local_shell: { kind: 'shell' },
    view: { kind: 'read', files: viewed },
    grep: { kind: 'read', files: grepped },
    rg: { kind: 'read', files: grepped },
    glob: { kind: 'read', files: globbed },
    read_file: { kind: 'read', files: (input, cwd) => viewed({ path: input.filePath }, cwd) },
    grep_search: { kind: 'read', files: workspaceGrepped },
    file_search: { kind: 'read', files: workspaceGlobbed },
    create: { kind: 'edit', files: created },
    edit: { kind: 'edit', files: (input, cwd) => ('path' in input ? replaced : requested)(input, cwd) },
    apply_patch: { kind: 'edit', files: (input, cwd) => patched(requiredText(input, 'input'), cwd) },
    str_replace_editor: { kind: 'edit', files: changedByEditor },
    task: { kind: 'agent' },
    execution_subagent: { kind: 'agent' },
    search_code_subagent: { kind: 'agent' },
  },
  touching: {
    read: {
      lsp: reads('file'),
      str_replace_editor: (input, cwd) => (input.command === 'view' ? viewed(input, cwd) : []),
    },
    edit: { lsp: (input, cwd) => (input.operation === 'rename' ? writes('file')(input, cwd) : []) },
  },
};

export function readTool(name: string, input: Fields, cwd: string): Tool {
  const tool = describeTool(copilotTools, name, input, cwd);
  return name === 'str_replace_editor' && input.command === 'view'
    ? { kind: 'read', name, input, files: tool.files }
    : tool;
}

export function copilotMcpToolName(_plugin: string, server: string, tool: string): string {
  return `${server}-${tool}`;
}
