import { hasHooks, hostNames, hosts } from '@agent-bundle/hosts';
import type { EventName } from '@agent-bundle/runtime/host';
import { type Problem, suggest } from './diagnostics.ts';

/** Every `native/<host>/<Event>` that takes a route. */
export const nativeEventNames = hostNames
  .flatMap((host) => Object.keys(hosts[host].codec.capabilities.events))
  .filter((name) => name.startsWith('native/')) as EventName[];

/** Says why a path under `src/events/native` is none of them. */
export function explainNativePath([, written = '', name = '']: string[]): Pick<Problem, 'cause' | 'fix'> {
  const candidates = hostNames.filter(hasHooks);
  const host = candidates.find((candidate) => candidate === written);
  if (!host || !name) {
    const cause = "A host's own event lives at src/events/native/<host>/<Event>.tsx.";
    return { cause, fix: host ? 'Move it there.' : suggest(written, candidates) };
  }
  const { title, codec, refusedEvents = {} } = hosts[host];
  if (Object.hasOwn(refusedEvents, name)) {
    return { cause: `${title}'s ${name} takes no route. ${refusedEvents[name]}`, fix: 'Remove the route.' };
  }
  const [common] = Object.entries(codec.capabilities.events).find(([, row]) => row?.native.includes(name)) ?? [];
  if (common && !common.startsWith('native/')) {
    const fix = `Move the route to src/events/${common}, where event.native holds the host's payload.`;
    return { cause: `${title}'s ${name} is the common event "${common}".`, fix };
  }
  const own = nativeEventNames.filter((event) => event.startsWith(`native/${host}/`));
  return {
    cause: `"${name}" is not an event of ${title}.`,
    fix: suggest(
      name,
      own.map((event) => event.split('/')[2]!),
    ),
  };
}
