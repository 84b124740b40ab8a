import type { EventSpec, ToolUse } from '@agent-bundle/hosts';

/**
 * Builds events in terms that mean the same on every host.
 *
 * @example
 * await plugin.fire(events.toolBefore({ shell: 'git push --force' }));
 */
export const events = {
  sessionStart: (source: string = 'startup'): EventSpec => ({ name: 'session/start', source }),
  sessionEnd: (reason: string = 'other'): EventSpec => ({ name: 'session/end', reason }),
  promptSubmit: (prompt: string): EventSpec => ({ name: 'prompt/submit', prompt }),
  toolBefore: (tool: ToolUse): EventSpec => ({ name: 'tool/before', tool }),
  toolAfter: (tool: ToolUse, result?: Pick<EventSpec, 'output' | 'ok'>): EventSpec => ({
    name: 'tool/after',
    tool,
    ...result,
  }),
  permissionRequest: (tool: ToolUse): EventSpec => ({ name: 'permission/request', tool }),
  agentStart: (): EventSpec => ({ name: 'agent/start' }),
  agentStop: (fields?: Pick<EventSpec, 'lastMessage' | 'continued'>): EventSpec => ({ name: 'agent/stop', ...fields }),
  stop: (fields?: Pick<EventSpec, 'lastMessage' | 'continued'>): EventSpec => ({ name: 'stop', ...fields }),
  compactBefore: (source: string = 'auto'): EventSpec => ({ name: 'compact/before', source }),
  compactAfter: (source: string = 'auto'): EventSpec => ({ name: 'compact/after', source }),
  notification: (message: string): EventSpec => ({ name: 'notification', message }),
  /** A host's own event, such as `claude/PostToolBatch`, with the fields of its payload. */
  native: (name: `${string}/${string}`, native: EventSpec['native'] = {}): EventSpec => ({
    name: `native/${name}`,
    native,
  }),
};
