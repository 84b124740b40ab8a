/**
 * The names under which the module raises the common events. The two versions have different hooks, and neither has
 * one for a start or an end, so the module makes one payload of both.
 */
export const raised = {
  sessionStart: 'session.start',
  sessionEnd: 'session.end',
  prompt: 'chat.message',
  toolBefore: 'tool.execute.before',
  toolAfter: 'tool.execute.after',
  permission: 'permission.asked',
  subagentStart: 'subagent.start',
  subagentStop: 'subagent.stop',
  idle: 'session.idle',
  compacting: 'session.compacting',
  compacted: 'session.compacted',
} as const;

/** OpenCode's own announcements that a route may take, by the versions that make them. */
export const announcements: Record<'both' | 1 | 2, string[]> = {
  both: ['session.deleted', 'permission.replied'],
  1: ['session.error', 'command.executed', 'file.edited', 'todo.updated'],
  2: ['session.execution.failed', 'session.execution.interrupted', 'session.agent.selected', 'session.moved'],
};

export const allAnnouncements: string[] = Object.values(announcements).flat();

/** Where a player names the one event that it raises, and the fields to lay over its payload. OpenCode never sets it. */
export const playedEvent: symbol = Symbol.for('agent-bundle.opencode.played');
