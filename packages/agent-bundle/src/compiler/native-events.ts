import { hasHooks, type Host } from '@agent-bundle/hosts';
import type { EventName } from '@agent-bundle/runtime/host';
import { type Mistake, suggest } from './diagnostics.ts';

/** Every `native/<host>/<Event>` that takes a route. */
export function nativeEventNames(hosts: Host[]): EventName[] {
  const names = hosts.flatMap(({ capabilities }) => Object.keys(capabilities.events));
  return names.filter((name) => name.startsWith('native/')) as EventName[];
}

/** Says why a path under `src/events/native` is none of them. */
export function explainNativePath([, written = '', name = '']: string[], hosts: Host[]): Mistake {
  const candidates = hosts.filter(hasHooks);
  const host = candidates.find((candidate) => candidate.name === written);
  if (!host || !name) {
    const cause = "A host's own event lives at src/events/native/<host>/<Event>.tsx.";
    const names = candidates.map((candidate) => candidate.name);
    return { cause, fix: host ? 'Move it there.' : suggest(written, names) };
  }
  const { title, capabilities, refusedEvents = {} } = host;
  if (Object.hasOwn(refusedEvents, name)) {
    return { cause: `${title}'s ${name} takes no route. ${refusedEvents[name]}`, fix: 'Remove the route.' };
  }
  const [common] = Object.entries(capabilities.events).find(([, row]) => row?.native.includes(name)) ?? [];
  if (common && !common.startsWith('native/')) {
    const fix = `Move the route to src/events/${common}, where event.native holds the host's payload.`;
    return { cause: `${title}'s ${name} is the common event "${common}".`, fix };
  }
  const own = nativeEventNames([host]).map((event) => event.split('/')[2]!);
  return { cause: `"${name}" is not an event of ${title}.`, fix: suggest(name, own) };
}
