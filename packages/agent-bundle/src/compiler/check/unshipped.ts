import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import type { Copy } from '../content/copies.ts';
import type { Report } from '../diagnostics.ts';

/** The parts of a Claude plugin, and where a project has them. */
const homes = {
  '.mcp.json': 'Declare its servers under mcpServers in the config, or move it to native/claude/.mcp.json.',
  '.lsp.json': 'Declare its servers under lspServers in the config, or move it to native/claude/.lsp.json.',
  '.claude-plugin/plugin.json': 'Move it to native/claude/.claude-plugin/plugin.json.',
  'monitors/monitors.json': 'Move it to native/claude/monitors/monitors.json.',
  'output-styles': 'Move it to native/claude/output-styles.',
  bin: 'Move it to files/bin.',
};

/** Warns of what Claude Code would load from a plugin's folder, and the build does not read. */
export function checkUnshipped(root: string, copies: Copy[], report: Report): void {
  const misplaced = [
    ...Object.entries(homes).flatMap(([path, fix]) => [path, `src/${path}`].map((file) => ({ file, fix }))),
    { file: 'src/hooks/hooks.json', fix: 'Move it to hooks/hooks.json, with its scripts.' },
    ...['skills', 'commands', 'agents']
      .filter((folder) => globSync('**/*.md', { cwd: join(root, folder), deep: 2 }).length > 0)
      .map((file) => ({ file, fix: `Move it to src/${file}.` })),
  ];
  for (const { file, fix } of misplaced) {
    if (!existsSync(join(root, file)) || copies.some(({ source }) => source === `${file}/`)) continue;
    const cause = 'It is not shipped, though a Claude plugin would have it.';
    report('part-unshipped', {
      file,
      cause,
      fix: `If it is a part of this one: ${fix[0]!.toLowerCase()}${fix.slice(1)}`,
    });
  }
}
