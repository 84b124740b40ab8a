import { resolve } from 'node:path';
import { withSlashes } from '@agent-bundle/runtime/paths';
import { listOf, requiredText, textOf } from '../common/fields.ts';
import { parsePatch } from '../common/patch.ts';
import { filesRead, type Reading, readingsOf, unclearPath } from '../common/readings.ts';
import type { ToolTable } from '../common/tools.ts';

/** The files that a path may mean to Codex, which drops tabs and line breaks from it. */
function locate(written: string, cwd: string): Reading[] {
  // It resolves a ".." that has a tab in it neither before the others nor after them.
  const dots = withSlashes(written)
    .split('/')
    .filter((segment) => /^[.\t\n\r]+$/.test(segment));
  if (dots.length > 1 && /[^.]/.test(dots.join(''))) throw unclearPath(written);
  return readingsOf(written, cwd, resolve(cwd, written.replace(/[\t\n\r]/g, '')));
}

/** Codex reads and searches text through the shell. */
export const codexTools: ToolTable<string> = {
  mcpName: 'mcp__.*',
  tools: {
    Bash: { kind: 'shell' },
    view_image: { kind: 'read', files: ({ path }, cwd) => filesRead(locate(textOf(path), cwd)) },
    apply_patch: { kind: 'edit', files: (input, cwd) => parsePatch(requiredText(input, 'command'), cwd, locate) },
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
