import { join } from 'node:path';
import { fieldsOf, readLayer } from '@agent-bundle/hosts';

/** The defaults of the options that the project's own manifest for Claude Code declares, as text. */
export function readOptionDefaults(root: string): Record<string, string> {
  const { userConfig } = readLayer(join(root, 'native/claude/.claude-plugin/plugin.json')).settings;
  const defaults = Object.entries(fieldsOf(userConfig)).map(([key, option]) => [key, fieldsOf(option).default]);
  return Object.fromEntries(
    defaults.filter(([, usual]) => usual !== undefined).map(([key, usual]) => [key, String(usual)]),
  );
}
