import { listOf, requiredText, textOf } from '../common/fields.ts';
import { filesRead } from '../common/readings.ts';
import type { ToolTable } from '../common/tools.ts';
import { locate, parsePatch } from './patch.ts';

/** Codex reads and searches text through the shell. */
export const codexTools: ToolTable<string> = {
  mcpName: 'mcp__.*',
  tools: {
    Bash: { kind: 'shell' },
    view_image: { kind: 'read', files: ({ path }, cwd) => filesRead(locate(textOf(path), cwd)) },
    apply_patch: { kind: 'edit', files: (input, cwd) => parsePatch(requiredText(input, 'command'), cwd) },
    spawn_agent: { kind: 'agent' },
    collaborationspawn_agent: { kind: 'agent' },
  },
  touching: {
    read: {
      // Hooks get a tool's namespace and name as one word.
      image_genimagegen: ({ referenced_image_paths: paths }, cwd) =>
        filesRead(listOf(paths).flatMap((path) => locate(textOf(path), cwd))),
    },
  },
};

export function codexMcpToolName(_plugin: string, server: string, tool: string): string {
  return `mcp__${server}__${tool}`.replaceAll('-', '_');
}
