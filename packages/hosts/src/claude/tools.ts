import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ToolFile } from '@agent-bundle/runtime/host';
import { resolvePath } from '@agent-bundle/runtime/paths';
import { type Fields, textOf } from '../common/fields.ts';
import { fileReaders } from '../common/file-readers.ts';
import { expandHome, filesRead, type Reading, readingsOf } from '../common/readings.ts';
import { listed, searched } from '../common/search.ts';
import { type FileReader, replacement, type ToolTable, wholeContent } from '../common/tools.ts';
import { ancestorsOf } from '../common/walk.ts';
import { mentionedIn, skillText } from './mentions.ts';

function locate(written: unknown, cwd: string): Reading[] {
  const path = textOf(written);
  return readingsOf(path, cwd, resolvePath(cwd, expandHome(path.trim())));
}

const { reads, writes } = fileReaders(locate);

/** Spaces, and commas outside braces, separate `Grep`'s globs. */
function globsOf(text: string): string[] {
  return text.split(/\s+/).flatMap((glob) => [glob, ...(glob.match(/(?:\{[^{}]*\}|[^,])+/g) ?? [])]);
}

function grep(input: Fields, cwd: string): ToolFile[] {
  const sought = {
    pattern: textOf(input.pattern),
    ignoresCase: Boolean(input['-i']),
    showsLines: input.output_mode === 'content',
  };
  return filesRead(searched(locate(input.path, cwd), globsOf(textOf(input.glob)), cwd, sought));
}

const schedulesPrompt: FileReader = ({ prompt }, cwd) => filesRead(mentionedIn(textOf(prompt), cwd));

/** The call does not name the worktree. It is the one in which the session works, though maybe in a folder below. */
function removedWorktree({ action }: Fields, cwd: string): ToolFile[] {
  if (action !== 'remove') return [];
  const root = ancestorsOf(cwd).find((folder) => folder !== dirname(folder) && existsSync(join(folder, '.git')));
  return [{ path: root ?? cwd, op: 'delete', edits: [] }];
}

export const claudeTools: ToolTable<string> = {
  mcpName: 'mcp__.*',
  tools: {
    Bash: { kind: 'shell' },
    PowerShell: { kind: 'shell' },
    Monitor: { kind: 'shell', unless: (input) => input.command === undefined && 'ws' in input },
    Read: { kind: 'read', files: reads('file_path') },
    Grep: { kind: 'read', files: grep },
    Glob: {
      kind: 'read',
      files: ({ path, pattern }, cwd) => filesRead(listed(locate(path, cwd), textOf(pattern), cwd)),
    },
    Write: { kind: 'edit', files: writes('file_path', wholeContent) },
    Edit: { kind: 'edit', files: writes('file_path', (input) => replacement(input, input.replace_all)) },
    // It changes one cell of a JSON document, which is no edit of the text.
    NotebookEdit: { kind: 'edit', files: writes('notebook_path') },
    Agent: { kind: 'agent' },
    Workflow: { kind: 'agent' },
  },
  touching: {
    read: {
      Artifact: reads('file_path', 'file_paths'),
      CronCreate: schedulesPrompt,
      DesignSync: reads('localDir'),
      LSP: reads('filePath'),
      Projects: reads('local_path'),
      ScheduleWakeup: schedulesPrompt,
      SendFile: reads('files'),
      SendUserFile: reads('files'),
      SendUserMessage: reads('attachments'),
      Skill: ({ skill }, cwd) => filesRead(mentionedIn(skillText(textOf(skill), cwd), cwd)),
      Workflow: reads('scriptPath'),
    },
    edit: { Artifact: writes('out_dir'), ExitWorktree: removedWorktree },
  },
};

export function claudeMcpToolName(plugin: string, server: string, tool: string): string {
  return `mcp__plugin_${plugin}_${server}__${tool}`;
}
