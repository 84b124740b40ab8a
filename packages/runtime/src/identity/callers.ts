/**
 * Names the routes that a process descends from. A route that starts an agent, as with `claude -p`,
 * would otherwise be fired by that agent too, without end.
 */
export const callersVariable = 'AGENT_BUNDLE_CALLERS';

/** Its value for the host that answers a question, in which no plugin's hook does anything. */
export const everyCaller = '*';

function callerName(plugin: string, file: string): string {
  return `${plugin}:${encodeURI(file)}`;
}

/** The variable's value for whatever this route starts. */
export function withCaller(callers: string | undefined, plugin: string, file: string): string {
  return [callers, callerName(plugin, file)].filter(Boolean).join(' ');
}

export function isCaller(callers: string, plugin: string, file: string): boolean {
  return callers.split(' ').includes(callerName(plugin, file));
}
