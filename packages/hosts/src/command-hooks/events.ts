import type { EventName } from '@agent-bundle/runtime/host';

/** Claude Code's events that other hosts have too. */
export const commonEvents: Record<string, EventName> = {
  SessionStart: 'session/start',
  SessionEnd: 'session/end',
  UserPromptSubmit: 'prompt/submit',
  PreToolUse: 'tool/before',
  PostToolUse: 'tool/after',
  PostToolUseFailure: 'tool/after',
  PermissionRequest: 'permission/request',
  SubagentStart: 'agent/start',
  SubagentStop: 'agent/stop',
  Stop: 'stop',
  PreCompact: 'compact/before',
  PostCompact: 'compact/after',
  Notification: 'notification',
};

/** The field of a payload that a matcher is about. Other events ignore their matchers. */
export const matchedFields: Record<string, string> = {
  SessionStart: 'source',
  SessionEnd: 'reason',
  PreToolUse: 'tool_name',
  PostToolUse: 'tool_name',
  PostToolUseFailure: 'tool_name',
  PermissionRequest: 'tool_name',
  SubagentStart: 'agent_type',
  SubagentStop: 'agent_type',
  PreCompact: 'trigger',
  PostCompact: 'trigger',
  Notification: 'notification_type',
};
