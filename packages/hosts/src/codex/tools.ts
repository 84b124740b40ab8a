import { resolve } from 'node:path';
import { requiredText, textOf } from '../common/fields.ts';
import type { ToolTable } from '../common/tools.ts';
import { parsePatch } from './patch.ts';

/** Codex reads and searches text through the shell. */
export const codexTools: ToolTable = {
  mcpPrefix: 'mcp__',
  tools: {
    Bash: { kind: 'shell' },
    view_image: {
      kind: 'read',
      files: (input, cwd) => [{ path: resolve(cwd, textOf(input.path)), op: 'read', edits: [] }],
    },
    apply_patch: { kind: 'edit', files: (input, cwd) => parsePatch(requiredText(input, 'command'), cwd) },
    spawn_agent: { kind: 'agent' },
    collaborationspawn_agent: { kind: 'agent' },
  },
};
