import type { Edit, ToolFile } from '@agent-bundle/runtime/host';
import { type Fields, fieldsOf, listOf, requiredText, textOf } from '../common/fields.ts';
import { filesOf, filesRead, type Reading } from '../common/readings.ts';
import { listed, searched } from '../common/search.ts';
import { type ToolTable, wholeContent } from '../common/tools.ts';
import { locate, locateNew } from './paths.ts';

function folderOf(input: Fields, cwd: string): Reading[] {
  return locate(input.path ? requiredText(input, 'path') : '.', cwd);
}

/** Pi drops a leading `./` from a glob. */
function globOf(written: unknown): string {
  return textOf(written).replace(/(?<=^!?)(\.\/)+/, '');
}

function greppedFiles(input: Fields, cwd: string): ToolFile[] {
  const pattern = requiredText(input, 'pattern');
  const sought = {
    pattern,
    isLiteral: Boolean(input.literal),
    ignoresCase: Boolean(input.ignoreCase),
    showsLines: true,
  };
  return filesRead(searched(folderOf(input, cwd), [globOf(input.glob)], cwd, sought));
}

function editsOf({ edits }: Fields): Edit[] {
  return listOf(edits)
    .map(fieldsOf)
    .map(({ oldText, newText }) => ({ kind: 'replace', before: textOf(oldText), after: textOf(newText), all: false }));
}

/** `codemode` is none of these: its script can only call tools, and each of those calls raises its own events. */
export const piTools: ToolTable<string> = {
  mcpName: 'mcp__.*',
  tools: {
    bash: { kind: 'shell' },
    powershell: { kind: 'shell' },
    read: { kind: 'read', files: (input, cwd) => filesRead(locate(requiredText(input, 'path'), cwd)) },
    grep: { kind: 'read', files: greppedFiles },
    find: { kind: 'read', files: (input, cwd) => filesRead(listed(folderOf(input, cwd), globOf(input.pattern), cwd)) },
    ls: { kind: 'read', files: (input, cwd) => filesRead(folderOf(input, cwd)) },
    write: {
      kind: 'edit',
      files: (input, cwd) =>
        filesOf(locateNew(requiredText(input, 'path'), cwd), { op: 'write', edits: wholeContent(input) }),
    },
    edit: {
      kind: 'edit',
      files: (input, cwd) => filesOf(locate(requiredText(input, 'path'), cwd), { op: 'write', edits: editsOf(input) }),
    },
  },
};

export function piMcpToolName(server: string, tool: string): string {
  return `mcp__${server}__${tool}`.replace(/\W/g, '_');
}
