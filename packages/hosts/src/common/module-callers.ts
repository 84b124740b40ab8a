import { hostPidField } from '@agent-bundle/runtime/client';
import type { Join } from '@agent-bundle/runtime/host';
import type { Codec } from '../host.ts';
import type { Fields } from './fields.ts';
import { processJoin } from './process-join.ts';

export interface ModuleCallers extends Pick<Codec, 'identifyCaller'> {
  /** The `join` of a hook's call. `tool` is the host's name for it. */
  join(tool: string, native: Fields): Join;
}

/**
 * Pairs an MCP call that names no caller with the hook before it, for a module host with `joinsThroughHook`.
 * Both know the tool and the host's process. Where a process has `several` agents, the arguments tell their calls apart.
 */
export function moduleCallers(
  nameOf: (server: string, tool: string) => string,
  agents: 'one' | 'several',
): ModuleCallers {
  const joinOf = (tool: string, hostPid: number | undefined): Join =>
    agents === 'one' ? processJoin(hostPid, tool, true) : { key: tool, hostPid };
  return {
    join: (tool, native) => joinOf(tool, native[hostPidField] as number | undefined),
    identifyCaller: ({ server, tool, hostPid }) => joinOf(nameOf(server, tool), hostPid),
  };
}

/** What the client adds to each payload. A simulator's `raise` adds it too, for tests that run no client. */
export function hostProcess(): Fields {
  return { [hostPidField]: process.pid };
}
