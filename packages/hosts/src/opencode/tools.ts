import type { Edit, Tool, ToolFile } from '@agent-bundle/runtime/host';
import { type Fields, fieldsOf, listOf, requiredText, textOf } from '../common/fields.ts';
import { filesOf, filesRead } from '../common/readings.ts';
import { listed, searched } from '../common/search.ts';
import { describeTool, type FileReader, type ToolTable, wholeContent } from '../common/tools.ts';
import { patchedFiles } from './patch.ts';
import { locate, locateImage, locateMentions, locateRead, locateSearch, type Place } from './paths.ts';

export const scheduleTool = 'opencode_schedule_create';

/** Its own tools whose names look like an MCP tool's, which is `<server>_<tool>`. */
const ownNames = [
  'apply_patch',
  'plan_exit',
  'experimental_image_generate',
  'browser_(?:preview|files_upload|files_drop)',
  '(?:opencode_)?(?:list|read)_mcp_resource(?:s|_templates)?',
  'opencode_(?:models|(?:session|worktree|artifact|schedule)_[a-z]+)',
];

/** Version 1 says `filePath` and version 2 `path`. Each ignores the other's, so a call with both names both. */
function pathsOf(input: Fields, { version }: Place): string[] {
  const keys = version === 2 ? ['path', 'filePath'] : ['filePath', 'path'];
  const given = keys.filter((key) => input[key] !== undefined);
  return (given.length > 0 ? given : keys).map((key) => requiredText(input, key));
}

function optionalText(input: Fields, key: string): string {
  return (input[key] ?? null) === null ? '' : requiredText(input, key);
}

function writes(edits: (input: Fields) => Edit[]): FileReader<Place> {
  return (input, place) =>
    pathsOf(input, place).flatMap((path) => filesOf(locate(path, place), { op: 'write', edits: edits(input) }));
}

/** An empty old text makes the file. */
function replacement({ oldString, newString, replaceAll }: Fields): Edit[] {
  if (oldString === '') return [{ kind: 'content', text: textOf(newString) }];
  return [{ kind: 'replace', before: textOf(oldString), after: textOf(newString), all: replaceAll === true }];
}

function reads(key: string): FileReader<Place> {
  return (input, place) => {
    const paths = listOf([input[key] ?? []].flat()).map((path) => requiredText({ [key]: path }, key));
    return filesRead(paths.flatMap((path) => locate(path, place)));
  };
}

function grepped(input: Fields, place: Place): ToolFile[] {
  const isLiteral = input.literal === true && place.version !== 1;
  const sought = {
    pattern: textOf(input.pattern),
    isLiteral,
    ignoresCase: (input.caseSensitive ?? true) !== true,
    showsLines: true,
  };
  const folders = locateSearch(optionalText(input, 'path'), place);
  return filesRead(searched(folders, [optionalText(input, 'include')], place.cwd, sought));
}

function globbed(input: Fields, place: Place): ToolFile[] {
  // Version 2 takes these words for no path.
  const path = optionalText(input, 'path');
  const folders = [path, ...(/^(undefined|null)$/.test(path) ? [''] : [])].flatMap((each) => locate(each, place));
  return filesRead(listed(folders, textOf(input.pattern), place.cwd));
}

/** The commands that a schedule runs to decide whether it is due. */
function scheduledCommands(input: Fields): string[] {
  const checks = [input.if, input.until].filter((check) => (check ?? null) !== null).map(fieldsOf);
  return checks.filter((check) => 'run' in check || !('code' in check)).map((check) => requiredText(check, 'run'));
}

/** The tools of both versions. The code of `execute` reaches files and commands only through tools, each with its hook. */
export const opencodeTools: ToolTable<Place> = {
  mcpName: `(?!(?:${ownNames.join('|')})$).+_.+`,
  tools: {
    bash: { kind: 'shell' },
    shell: { kind: 'shell' },
    [scheduleTool]: { kind: 'shell', unless: (input) => scheduledCommands(input).length === 0 },
    read: {
      kind: 'read',
      files: (input, place) => filesRead(pathsOf(input, place).flatMap((path) => locateRead(path, place))),
    },
    grep: { kind: 'read', files: grepped },
    glob: { kind: 'read', files: globbed },
    write: { kind: 'edit', files: writes(wholeContent) },
    edit: { kind: 'edit', files: writes(replacement) },
    apply_patch: { kind: 'edit', files: patchedFiles },
    patch: { kind: 'edit', files: patchedFiles },
    task: { kind: 'agent' },
    subagent: { kind: 'agent' },
  },
  touching: {
    read: {
      task: ({ prompt }, place) => filesRead(locateMentions(textOf(prompt), place)),
      lsp: reads('filePath'),
      experimental_image_generate: reads('images'),
      browser_preview: reads('path'),
      browser_files_upload: reads('paths'),
      browser_files_drop: reads('paths'),
    },
    edit: {
      experimental_image_generate: (input, place) =>
        input.path ? filesOf(locateImage(requiredText(input, 'path'), place), { op: 'write', edits: [] }) : [],
      opencode_worktree_remove: (input, place) =>
        filesOf(locate(requiredText(input, 'directory'), place), { op: 'delete', edits: [] }),
    },
  },
};

export function readOpencodeTool(name: string, input: Fields, place: Place): Tool {
  const command = name === scheduleTool ? scheduledCommands(input).join('\n') : '';
  return command ? { kind: 'shell', name, input, files: [], command } : describeTool(opencodeTools, name, input, place);
}

export function opencodeMcpToolName(_plugin: string, server: string, tool: string): string {
  return `${server}_${tool}`;
}
