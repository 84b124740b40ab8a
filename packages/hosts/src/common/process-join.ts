import { hostPidVariable, type Join } from '@agent-bundle/runtime/host';
import { sharesHostPid } from '@agent-bundle/runtime/platform';

/**
 * Pairs a call of `tool` with its hook, on a host whose process starts both the hook and the server. A `shared` join is
 * for a process with one agent. Where they cannot name that process, each call is told from others by its arguments.
 */
export function processJoin(pid: string | number | undefined, tool: string, shared: boolean, platform?: string): Join {
  return sharesHostPid(platform) ? { key: `${pid}:${tool}`, shared } : { key: tool };
}

/** The same from a hook's variables. None if its line was to name the process, and has not. */
export function hookJoin(env: NodeJS.ProcessEnv, tool: string, shared: boolean): Join | undefined {
  const pid = env[hostPidVariable];
  return pid || !sharesHostPid() ? processJoin(pid, tool, shared) : undefined;
}
