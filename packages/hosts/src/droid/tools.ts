import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ToolFile } from '@agent-bundle/runtime/host';
import { type Fields, requiredText, textOf } from '../common/fields.ts';
import { fileReaders } from '../common/file-readers.ts';
import { parsePatch } from '../common/patch.ts';
import { expandHome, filesOf, filesRead, lessLikely, mayExist, type Reading, readingsOf } from '../common/readings.ts';
import { listed, searched } from '../common/search.ts';
import { type FileReader, replacement, type ToolTable, wholeContent } from '../common/tools.ts';
import { ancestorsOf } from '../common/walk.ts';

const { reads } = fileReaders(readingsOf);

/** Droid checks no input against its schema, and ripgrep takes a list for the text that it makes. */
function optionalText(input: Fields, key: string): string {
  return input[key] === undefined || input[key] === null ? '' : requiredText(input, key);
}

/** For a missing file it tries the narrow space that macOS puts in a screenshot's name. */
function read(input: Fields, cwd: string): ToolFile[] {
  const path = requiredText(input, 'file_path');
  const narrow = path.replace(' PM', '\u202FPM').replace(' AM', '\u202FAM');
  return filesRead([...readingsOf(path, cwd), ...(narrow === path ? [] : lessLikely(readingsOf(narrow, cwd)))]);
}

function writes(edits: (input: Fields) => ToolFile['edits']): FileReader {
  return (input, cwd) =>
    filesOf(readingsOf(requiredText(input, 'file_path'), cwd), { op: 'write', edits: edits(input) });
}

function folderAt(input: Fields, key: string, cwd: string): Reading[] {
  return readingsOf(optionalText(input, key), cwd);
}

function grep(input: Fields, cwd: string): ToolFile[] {
  const sought = {
    pattern: requiredText(input, 'pattern'),
    isLiteral: Boolean(input.fixed_string),
    ignoresCase: Boolean(input.case_insensitive),
    showsLines: input.output_mode === 'content',
  };
  return filesRead(searched(folderAt(input, 'path', cwd), [optionalText(input, 'glob_pattern')], cwd, sought));
}

function glob(input: Fields, cwd: string): ToolFile[] {
  const folders = folderAt(input, 'folder', cwd);
  const patterns = Array.isArray(input.patterns) ? input.patterns : [input.patterns];
  return filesRead([...folders, ...patterns.flatMap((pattern) => listed(folders, textOf(pattern).trim(), cwd))]);
}

/** To Droid, a carriage return ends a line, and a patch goes on after its end marker. */
function patch(input: Fields, cwd: string): ToolFile[] {
  const lines = requiredText(input, 'input').split(/\r\n?|\n/);
  const kept = lines.filter((line) => !/^\*\*\* (Begin|End) Patch/.test(line));
  // Droid leaves this character at the end of a name, where the parser would trim it.
  if (kept.some((line) => line.startsWith('***') && line.includes('\x85'))) {
    throw new Error('This patch cannot be read: a header holds the control character U+0085.');
  }
  return parsePatch([...kept, '*** End Patch'].join('\n').replace(/\n+(?=\*\*\* End Patch$)/, '\n'), cwd);
}

/** The files that Droid attaches to a prompt that says `@file` or `@"a file"`. No `Read` is raised for them. */
function attached(...keys: string[]): FileReader {
  return (input, cwd) => {
    const text = keys.map((key) => optionalText(input, key)).join('\n');
    const mentions = text.matchAll(/(?<![\w.+-])@(?=(["'])([^\n]{1,4096}?)\1|([^\s)\]}:,;>]{1,4096}))/g);
    const names = new Set([...mentions].map(([, , quoted, bare]) => quoted ?? bare!));
    const named = [...names].filter((name) => mayExist(name, cwd));
    return filesRead(named.flatMap((name) => readingsOf(name, cwd)));
  };
}

/** A model chooses the new file's name later, so this gives its folder. */
function generatedAgent({ location }: Fields, cwd: string): ToolFile[] {
  const project = ancestorsOf(cwd).find((folder) => existsSync(join(folder, '.git'))) ?? cwd;
  const folder = location === 'personal' ? expandHome('~/.factory/droids') : join(project, '.factory/droids');
  return filesOf(readingsOf(folder, cwd), { op: 'write', edits: [] });
}

export const droidTools: ToolTable<string> = {
  mcpName: '.+___.+',
  tools: {
    Execute: { kind: 'shell' },
    Read: { kind: 'read', files: read },
    LS: { kind: 'read', files: (input, cwd) => filesRead(folderAt(input, 'directory_path', cwd)) },
    Grep: { kind: 'read', files: grep },
    Glob: { kind: 'read', files: glob },
    Create: { kind: 'edit', files: writes(wholeContent) },
    Edit: {
      kind: 'edit',
      files: writes(({ old_str, new_str, change_all }) =>
        replacement({ old_string: old_str, new_string: new_str }, Boolean(change_all)),
      ),
    },
    ApplyPatch: { kind: 'edit', files: patch },
    Task: { kind: 'agent' },
  },
  touching: {
    read: {
      GenerateImage: reads('input_image_paths'),
      Loop: attached('prompt'),
      slack_post_file: reads('filePath'),
      Task: (input, cwd) => [...attached('description', 'prompt')(input, cwd), ...reads('image_paths')(input, cwd)],
    },
    edit: { GenerateDroid: generatedAgent },
  },
};

export function droidMcpToolName(_plugin: string, server: string, tool: string): string {
  return `${server}___${tool}`.replace(/[^\w-]/g, '_');
}
