import type { ToolFile } from '@agent-bundle/runtime/host';
import { type Fields, requiredText, textOf } from '../common/fields.ts';
import { filesOf, filesRead, type Reading, readingsOf } from '../common/readings.ts';
import { searched } from '../common/search.ts';
import type { ToolTable } from '../common/tools.ts';

/** The inputs of `Grep` and `Delete` are not documented, so any text counts whose key could name such a thing. */
function textsUnder(input: Fields, keys: RegExp): string[] {
  const values = Object.keys(input).flatMap((key) => (keys.test(key) ? input[key] : []));
  return values.map(textOf).filter(Boolean);
}

function namedFiles(input: Fields, cwd: string): Reading[] {
  return textsUnder(input, /path|file|dir|folder/i).flatMap((path) => readingsOf(path, cwd));
}

function requiredFiles(input: Fields, cwd: string): Reading[] {
  const readings = namedFiles(input, cwd);
  if (readings.length === 0) throw new Error("The host's payload names no file.");
  return readings;
}

function writtenFiles(input: Fields, cwd: string): ToolFile[] {
  const text = requiredText(input, 'content');
  return filesOf(requiredFiles(input, cwd), { op: 'write', edits: [{ kind: 'content', text }] });
}

function greppedFiles(input: Fields, cwd: string): ToolFile[] {
  const named = namedFiles(input, cwd);
  const folders = named.length > 0 ? named : readingsOf('', cwd);
  // Its options are not documented either, so this assumes those that show the most.
  const sought = { pattern: textOf(input.pattern), ignoresCase: true, showsLines: true, includesIgnored: true };
  return filesRead(searched(folders, textsUnder(input, /glob|include/i), cwd, sought));
}

export const cursorTools: ToolTable<string> = {
  mcpName: 'MCP:.*',
  tools: {
    Shell: { kind: 'shell' },
    Read: { kind: 'read', files: (input, cwd) => filesRead(requiredFiles(input, cwd)) },
    Grep: { kind: 'read', files: greppedFiles },
    // An edit also arrives so, with the whole new text.
    Write: { kind: 'edit', files: writtenFiles },
    Delete: { kind: 'edit', files: (input, cwd) => filesOf(requiredFiles(input, cwd), { op: 'delete', edits: [] }) },
    Task: { kind: 'agent' },
  },
};

export function cursorMcpToolName(_plugin: string, _server: string, tool: string): string {
  return `MCP:${tool}`;
}
