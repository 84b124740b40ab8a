import { join } from 'node:path';
import { homeOf } from '@agent-bundle/runtime/platform';

/** Where Copilot CLI keeps its settings and sessions. */
export function copilotFolder(env: NodeJS.ProcessEnv): string {
  return env.COPILOT_HOME || join(homeOf(env), '.copilot');
}
