import type { Capabilities } from '@agent-bundle/runtime/host';

/** The rows of a capability table for events that only this host has. `heard` ones carry context, `silent` ones none. */
export function nativeEvents(
  host: string,
  { heard = [], silent }: { heard?: string[]; silent: string[] },
): Capabilities['events'] {
  return Object.fromEntries(
    [...heard, ...silent].map((name) => [
      `native/${host}/${name}`,
      { native: [name], context: heard.includes(name), decisions: [] },
    ]),
  );
}
