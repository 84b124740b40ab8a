import type { Capabilities } from '@agent-bundle/runtime/host';

/** The events that Claude Code introduced, with the least that a host which adopts them does in an answer. */
export const claudeLikeEvents: Capabilities['events'] = {
  'session/start': { native: ['SessionStart'], context: true, decisions: [] },
  'session/end': { native: ['SessionEnd'], context: false, decisions: [] },
  'prompt/submit': { native: ['UserPromptSubmit'], context: true, decisions: ['deny'] },
  'tool/before': { native: ['PreToolUse'], context: true, decisions: ['deny'], rewrite: true },
  'tool/after': { native: ['PostToolUse'], context: true, decisions: [], rewrite: true },
  'permission/request': { native: ['PermissionRequest'], context: false, decisions: ['deny', 'allow'] },
  'agent/start': { native: ['SubagentStart'], context: true, decisions: [] },
  'agent/stop': { native: ['SubagentStop'], context: false, decisions: ['continue'] },
  stop: { native: ['Stop'], context: false, decisions: ['continue'] },
  'compact/before': { native: ['PreCompact'], context: false, decisions: [] },
  'compact/after': { native: ['PostCompact'], context: false, decisions: [] },
};

/** The rows of a capability table for events that only this host has. `heard` ones carry context, `silent` ones none. */
export function nativeEvents(
  host: string,
  { heard = [], silent }: { heard?: string[]; silent: string[] },
): Capabilities['events'] {
  return Object.fromEntries(
    [...heard, ...silent].map((name) => [
      `native/${host}/${name}`,
      { native: [name], context: heard.includes(name), decisions: [] },
    ]),
  );
}
