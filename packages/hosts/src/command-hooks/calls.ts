import { readFileSync, statSync } from 'node:fs';
import { applyEdits, type Edit, type Tool, type ToolFile } from '@agent-bundle/runtime/host';
import { type Fields, textOf } from '../common/fields.ts';
import { type McpNames, mcpToolName } from './mcp-names.ts';
import { otherToolName, readingTool } from './tool-names.ts';

/** A call of one of Claude Code's tools, which stands for a host's call or for a part of it. */
export interface ClaudeCall {
  name: string;
  input: Fields;
  /** The host may not mean this file, or only touches it on its way. A hook can refuse it, and has no more to say. */
  isGuess?: boolean;
}

/** The keys of Claude Code's inputs, with those that other hosts have for them. */
const otherKeys: Record<string, string[]> = {
  file_path: ['filePath', 'path'],
  path: ['dir_path', 'directory_path', 'folder'],
  content: ['file_text'],
  old_string: ['old_str', 'oldString'],
  new_string: ['new_str', 'newString'],
  replace_all: ['allow_multiple', 'change_all', 'replaceAll'],
  pattern: ['patterns', 'query'],
  glob: ['include_pattern', 'glob_pattern', 'include'],
  prompt: ['message'],
  subagent_type: ['agent_type', 'agent_name', 'agent'],
  skill: ['name', 'id'],
  run_in_background: ['is_background'],
};

/** The key under which a host's input has what Claude Code calls `key`. */
export function nativeKey(input: Fields, key: string): string | undefined {
  const others = Object.hasOwn(otherKeys, key) ? otherKeys[key]! : [];
  return [key, ...others].find((each) => input[each] !== undefined);
}

function pick(input: Fields, ...keys: string[]): Fields {
  return Object.fromEntries(
    keys.flatMap((key) => {
      const own = nativeKey(input, key);
      return own ? [[key, input[own]]] : [];
    }),
  );
}

/** The calls with which Claude Code would do what a host's call does. `hasRun`: only what it surely did. */
export function claudeCalls(tool: Tool, hasRun: boolean, names: McpNames): ClaudeCall[] {
  const files = tool.files.filter(({ via, op }) => !hasRun || ((!via || via === 'glob') && op !== 'delete'));
  if (tool.kind === 'read' && readingTool(tool.name) !== 'Read') return searches(tool, files);
  const onFiles = files.flatMap((file) =>
    fileCalls(tool, file, hasRun).map((call) => ({ ...call, isGuess: Boolean(file.via) && file.via !== 'glob' })),
  );
  if (tool.kind === 'read' || tool.kind === 'edit') return onFiles;
  return [...ownCalls(tool, names), ...(hasRun ? [] : onFiles.map((call) => ({ ...call, isGuess: true })))];
}

function ownCalls({ kind, name, input, command }: Tool, names: McpNames): ClaudeCall[] {
  if (kind === 'shell')
    return [{ name: 'Bash', input: { command, ...pick(input, 'description', 'run_in_background') } }];
  if (kind === 'mcp') return [{ name: mcpToolName(name, names), input }];
  if (kind === 'agent') {
    const known = pick(input, 'description', 'prompt', 'subagent_type', 'run_in_background');
    return [{ name: 'Agent', input: { description: '', prompt: '', ...known } }];
  }
  const claudeName = otherToolName(names.host, name);
  if (claudeName === 'Skill') return [{ name: claudeName, input: pick(input, 'skill', 'args') }];
  if (claudeName !== 'WebFetch') return [{ name: claudeName, input }];
  // Gemini CLI fetches each address in a prompt.
  const prompt = textOf(input.prompt);
  const urls = input.url ? [input.url] : (prompt.match(/\S+:\/\/\S+/g) ?? ['']);
  return urls.map((url) => ({ name: claudeName, input: { url, prompt } }));
}

/** Claude Code's hooks get a search's folder and its glob, and not the files that the glob picks out. */
function searches({ name: native, input }: Tool, files: ToolFile[]): ClaudeCall[] {
  const name = readingTool(native);
  const { pattern = '*', ...options } = pick(input, 'pattern', 'glob', 'output_mode');
  return files
    .filter(({ via }) => via !== 'glob')
    .flatMap(({ path, via, search }) => {
      const shown = search && { output_mode: search.showsLines ? 'content' : 'files_with_matches' };
      const rest = { ...options, ...shown, ...(search?.ignoresCase && { '-i': true }) };
      return [pattern].flat().map((each) => ({ name, input: { pattern: each, path, ...rest }, isGuess: Boolean(via) }));
    });
}

function fileCalls({ input }: Tool, file: ToolFile, hasRun: boolean): ClaudeCall[] {
  const { path: file_path, op, edits } = file;
  const write = (content: string): ClaudeCall => ({ name: 'Write', input: { file_path, content } });
  if (op === 'read') return [{ name: 'Read', input: { file_path, ...pick(input, 'offset', 'limit') } }];
  // Claude Code has no tool that deletes, and this is the nearest that a guard of files would see.
  if (op === 'delete') return [write('')];
  if ('notebook_path' in input) return [{ name: 'NotebookEdit', input: { ...input, notebook_path: file_path } }];
  if (file.movedFrom) return [write(movedText(file, hasRun))];
  const changes: Edit[] = edits.length > 0 ? edits : [{ kind: 'replace', before: '', after: textOf(input.new_str) }];
  return changes.map((edit) => {
    if (edit.kind === 'content') return write(edit.text);
    const { before: old_string, after: new_string, all: replace_all = false } = edit;
    return { name: 'Edit', input: { file_path, old_string, new_string, replace_all } };
  });
}

/** What a moved file holds in its new place, or at least the lines that the call puts there. */
function movedText({ path, movedFrom, edits }: ToolFile, hasRun: boolean): string {
  const source = hasRun ? path : movedFrom!;
  const text = statSync(source, { throwIfNoEntry: false })?.isFile() ? readFileSync(source, 'utf8') : undefined;
  const whole = hasRun || text === undefined ? text : applyEdits(text, edits);
  return whole ?? edits.map((edit) => (edit.kind === 'content' ? edit.text : edit.after)).join('');
}
