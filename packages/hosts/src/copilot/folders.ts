import { join } from 'node:path';
import { homeOf } from '@agent-bundle/runtime/platform';

/** Where Copilot CLI keeps its settings and sessions. */
export function copilotFolder(env: NodeJS.ProcessEnv): string {
  return env.COPILOT_HOME || join(homeOf(env), '.copilot');
}

export function sessionsFolder(): string {
  return join(copilotFolder(process.env), 'session-state');
}

export function eventsFile(session: string): string {
  return join(sessionsFolder(), session, 'events.jsonl');
}
