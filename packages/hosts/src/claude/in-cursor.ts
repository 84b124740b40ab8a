import { homeOf } from '@agent-bundle/runtime/platform';
import { join } from 'node:path';
import type { Skip } from '@agent-bundle/runtime/host';
import { type Fields, textOf } from '../common/fields.ts';
import { readLayer } from '../common/switches.ts';
import { silentAnswer } from '../cursor/answer.ts';
import { installedHandlers } from '../cursor/user-hooks.ts';

// Cursor can run Claude Code's plugins, and sends them its own payloads, which this build cannot judge.

export function isFromCursor(native: Fields): boolean {
  return 'cursor_version' in native;
}

/** Does nothing if the plugin's Cursor build has its hooks installed, and throws if not. */
export function leaveToCursorBuild(native: Fields, env: NodeJS.ProcessEnv): Skip {
  const { name } = readLayer(join(env.CLAUDE_PLUGIN_ROOT ?? '/', '.claude-plugin/plugin.json')).settings;
  const handlers = installedHandlers(homeOf(env), textOf(name));
  const answer = { code: 0, stdout: silentAnswer(textOf(native.hook_event_name)), stderr: '' };
  if (Object.keys(handlers).length > 0) return { skip: "The plugin's Cursor build takes this event.", answer };
  throw new Error(
    'This build works in Claude Code only, and Cursor has loaded it. To guard Cursor, add "cursor" to the targets of ' +
      'the plugin and run "agent-bundle install --host cursor". Otherwise switch off third-party configs in Cursor.',
  );
}
