import type { ToolFile } from '@agent-bundle/runtime/host';
import { type Fields, listOf, textOf } from '../common/fields.ts';
import { filesOf, filesRead, lessLikely } from '../common/readings.ts';
import { listed, searched } from '../common/search.ts';
import { replacement, type ToolTable, wholeContent } from '../common/tools.ts';
import { commandToRun } from './command.ts';
import { locate, locateReplaced, locateSearched, locateWritten } from './paths.ts';
import type { Workspace } from './workspace.ts';

export const subagentTool = 'invoke_agent';

function replacedFiles(input: Fields, workspace: Workspace): ToolFile[] {
  // With nothing to replace, it creates the file.
  const readings = (input.old_string ? locateReplaced : locateWritten)(input.file_path, workspace);
  return filesOf(readings, { op: 'write', edits: replacement(input, input.allow_multiple) });
}

function greppedFiles(input: Fields, workspace: Workspace): ToolFile[] {
  const [pattern, glob] = [textOf(input.pattern), textOf(input.include_pattern)];
  // Without ripgrep the pattern goes to `git grep`, which takes it for an option if it looks like one.
  if (glob && /^-(\w*O|-op)/.test(pattern)) {
    throw new Error('Git would take this pattern for an option that runs a program. Write its first "-" as "[-]".');
  }
  const folders = locateSearched(input.dir_path, workspace);
  const [, patternFile] = /^-(?:[a-zA-Z]*?f|-file=)(.+)/s.exec(pattern) ?? [];
  const sought = {
    pattern,
    isLiteral: Boolean(input.fixed_strings),
    ignoresCase: !input.case_sensitive,
    showsLines: !input.names_only,
    includesIgnored: Boolean(input.no_ignore),
  };
  // This comes first because it refuses a folder on the network.
  const found = searched(folders, [glob], workspace.cwd, sought);
  const patternFiles = patternFile ? folders.flatMap(({ path }) => locate(patternFile, { cwd: path })) : [];
  return filesRead([...found, ...lessLikely(patternFiles)]);
}

function manyFiles({ include }: Fields, workspace: Workspace): ToolFile[] {
  const globs = listOf(include).map(textOf);
  const everything = { pattern: '', ignoresCase: false, showsLines: true };
  const picked = searched(locateSearched('', workspace), globs, workspace.cwd, everything).filter(
    ({ via }) => via === 'glob',
  );
  return filesRead([...globs.flatMap((glob) => locate(glob, workspace)), ...picked]);
}

export const geminiTools: ToolTable<Workspace> = {
  mcpName: 'mcp_.*',
  tools: {
    run_shell_command: { kind: 'shell', command: commandToRun },
    read_file: { kind: 'read', files: ({ file_path }, workspace) => filesRead(locate(file_path, workspace)) },
    read_many_files: { kind: 'read', files: manyFiles },
    list_directory: { kind: 'read', files: ({ dir_path }, { cwd }) => filesRead(locate(dir_path, { cwd })) },
    glob: {
      kind: 'read',
      files: ({ dir_path, pattern }, workspace) =>
        filesRead(listed(locateSearched(dir_path, workspace), textOf(pattern), workspace.cwd)),
    },
    grep_search: { kind: 'read', files: greppedFiles },
    // An old name of grep_search. It still works, and hooks get it as the model wrote it.
    search_file_content: { kind: 'read', files: greppedFiles },
    write_file: {
      kind: 'edit',
      files: (input, workspace) =>
        filesOf(locateWritten(input.file_path, workspace), { op: 'write', edits: wholeContent(input) }),
    },
    replace: { kind: 'edit', files: replacedFiles },
    [subagentTool]: { kind: 'agent' },
  },
};

export function geminiMcpToolName(_plugin: string, server: string, tool: string): string {
  return `mcp_${server}_${tool}`;
}
