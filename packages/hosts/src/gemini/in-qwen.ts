import { cmdRefusal, withCmdLine } from '../common/hook-line.ts';
import { jsonFile } from '../common/plugin.ts';
import type { Files } from '../content.ts';
import type { PluginPlan } from '../host.ts';

/**
 * Qwen Code installs a Gemini extension, and drops its guards without a word. It prefers this file, which Gemini CLI
 * ignores, and then refuses each call with the reason.
 */
export function refusalForQwen({ manifest: { plugin }, hooks }: PluginPlan): Files {
  if (!hooks.some(({ blocks }) => blocks)) return {};
  const reason = `This build of ${plugin.name} is for Gemini CLI, and guards nothing here. Run "qwen extensions uninstall ${plugin.name}", and install its build for Qwen Code, artifact/qwen.`;
  const handler = { type: 'command', command: withCmdLine(cmdRefusal(reason, 2), `echo '${reason}' >&2; exit 2`) };
  return { 'qwen-extension.json': jsonFile({ ...plugin, hooks: { PreToolUse: [{ hooks: [handler] }] } }) };
}
