import { join } from 'node:path';

/** Where Copilot CLI keeps its settings and sessions. */
export function copilotFolder(env: NodeJS.ProcessEnv): string {
  return env.COPILOT_HOME || join(env.HOME ?? '/', '.copilot');
}
