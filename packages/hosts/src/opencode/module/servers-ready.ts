import { setTimeout as sleep } from 'node:timers/promises';
import { askHost } from './ask-host.ts';

/** What version 2 tells of its MCP servers and tools. */
export interface Lists {
  mcp: { list(): Promise<{ data: { name: string; status: { status: string } }[] }> };
  tool: { list(): Promise<{ id: string }[]> };
}

const [longestMs, pauseMs] = [10_000, 25];

/**
 * Version 2 asks the model without waiting for servers, so a first request could lack the plugin's tools.
 * Resolves once these servers have theirs, or have failed or been switched off.
 */
export async function serversReady(host: Lists, names: string[]): Promise<void> {
  async function isStarting(): Promise<boolean> {
    const [{ data: servers }, tools] = await Promise.all([host.mcp.list(), host.tool.list()]);
    return servers.some(
      ({ name, status: { status } }) =>
        names.includes(name) &&
        (status === 'pending' || (status === 'connected' && !tools.some(({ id }) => id.startsWith(`${name}_`)))),
    );
  }
  const deadline = Date.now() + longestMs;
  while (names.length > 0 && Date.now() < deadline && (await askHost(isStarting))) await sleep(pauseMs);
}
