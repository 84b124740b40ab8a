import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ToolFile } from '@agent-bundle/runtime/host';
import { type Fields, requiredText, textOf } from '../common/fields.ts';
import { fileReaders } from '../common/file-readers.ts';
import { filesRead } from '../common/readings.ts';
import { listed, searched } from '../common/search.ts';
import { type FileReader, replacement, type ToolTable, wholeContent } from '../common/tools.ts';
import { attachedTo, locate } from './paths.ts';
import { worktreeFolders } from './worktrees.ts';

const { reads, writes } = fileReaders(locate);

/** Without its path the call has a shape that we do not know, and a guard would judge nothing. */
function needing(key: string, read: FileReader): FileReader {
  return (input, cwd) => (requiredText(input, key), read(input, cwd));
}

const readsFile = needing('file_path', reads('file_path'));
const sendsPrompt: FileReader = ({ prompt }, cwd) => filesRead(attachedTo(textOf(prompt), cwd));

function greppedFiles(input: Fields, cwd: string): ToolFile[] {
  const sought = { pattern: requiredText(input, 'pattern'), ignoresCase: true, showsLines: true };
  return filesRead(searched(locate(textOf(input.path), cwd), [textOf(input.glob)], cwd, sought));
}

function listedFiles(input: Fields, cwd: string): ToolFile[] {
  const ignoresCase = true;
  return filesRead(listed(locate(textOf(input.path), cwd), requiredText(input, 'pattern'), cwd, ignoresCase));
}

function removedWorktree({ name, action }: Fields, cwd: string): ToolFile[] {
  if (action !== 'remove') return [];
  const paths = worktreeFolders(cwd).map((folder) => join(folder, textOf(name)));
  return paths.filter(existsSync).map((path) => ({ path, op: 'delete', edits: [] }));
}

/** Offered only where settings open them to the model. Each takes one file, and writes into a folder. */
const mediaTools = `caption_audio caption_image clip_audio clip_image clip_video convert_image downsample_audio
  downsample_image downscale_video extract_audio extract_keyframes ocr_image transcribe_audio understand_video_segments`;

function forMediaTools(read: FileReader): Record<string, FileReader> {
  return Object.fromEntries(mediaTools.split(/\s+/).map((name) => [`omni_${name}`, read]));
}

/** Hooks get these names, also for a call under an old name or through `tool_call`. */
export const qwenTools: ToolTable<string> = {
  mcpName: 'mcp__.*',
  tools: {
    run_shell_command: { kind: 'shell' },
    monitor: { kind: 'shell' },
    read_file: { kind: 'read', files: readsFile },
    zoom_image: { kind: 'read', files: readsFile },
    list_directory: { kind: 'read', files: needing('path', reads('path')) },
    grep_search: { kind: 'read', files: greppedFiles },
    glob: { kind: 'read', files: listedFiles },
    write_file: { kind: 'edit', files: needing('file_path', writes('file_path', wholeContent)) },
    edit: {
      kind: 'edit',
      files: needing(
        'file_path',
        writes('file_path', (input) => replacement(input, input.replace_all)),
      ),
    },
    notebook_edit: { kind: 'edit', files: needing('notebook_path', writes('notebook_path')) },
    agent: { kind: 'agent' },
    workflow: { kind: 'agent' },
    create_sub_session: { kind: 'agent' },
  },
  touching: {
    read: {
      artifact: readsFile,
      create_sub_session: sendsPrompt,
      cron_create: sendsPrompt,
      display_image: readsFile,
      loop_wakeup: sendsPrompt,
      lsp: reads('filePath'),
      workflow: reads('scriptPath'),
      ...forMediaTools(reads('inputPath')),
    },
    edit: { exit_worktree: removedWorktree, ...forMediaTools(writes('outputDir')) },
  },
};

export function qwenMcpToolName(_plugin: string, server: string, tool: string): string {
  return `mcp__${server}__${tool}`;
}
