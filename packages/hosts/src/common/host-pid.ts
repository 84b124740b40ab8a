import type { Hook } from '@agent-bundle/runtime/host';

/** Where the hook before an MCP request holds the id of the host's process, which also starts the server. */
export const hostPidVariable = 'AGENT_BUNDLE_HOST_PID';

/** What goes in front of a hook's shell command. */
export function hostPidPrefix({ joinsCalls }: Hook): string {
  return joinsCalls ? `${hostPidVariable}=$PPID ` : '';
}
