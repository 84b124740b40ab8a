import {
  type Capabilities,
  type EventName,
  type EventRoute,
  type EventSupport,
  type Hook,
  isRootEvent,
  isStopEvent,
  isToolEvent,
  type Server,
  whyUnsupported,
} from '@agent-bundle/runtime/host';

export interface HookNeeds {
  /** The routes that this host gets, in file order. */
  routes: EventRoute[];
  notices: boolean;
  /** Only work that is deferred at a session's end makes notices, so only a resumed session can have any. */
  defersOnlyAtEnd?: boolean | undefined;
  wakes?: boolean | undefined;
  servers: Server[];
}

/** The events that deliver waiting context. `tool/before` is not one: the model would get it no sooner than the result. */
const deliveryEvents: EventName[] = ['session/start', 'prompt/submit', 'tool/after', 'agent/start'];

/** The ledger learns from these that a recipient is unavailable. */
const departureEvents: EventName[] = ['agent/stop', 'session/end'];

/** Many routes share this many seconds, unless one alone asks for more. */
const sharedSeconds = 600;
/** For a hook that has no routes. */
const frameworkSeconds = 5;

/** One hook per native event that a route uses, and those that the framework needs for itself. */
export function planHooks(
  { events, watches = [], longestHookSeconds = Infinity, features, mcp }: Capabilities,
  { routes, notices, defersOnlyAtEnd, wakes, servers }: HookNeeds,
): Hook[] {
  const carriers = new Map<EventName, EventRoute[] | 'all'>();
  const waiting = routes.filter((route) => mayLeaveContext(route, events[route.event]));
  for (const event of deliveryEvents) {
    const carried = waiting.filter((route) => carriersOf(route.event, events).includes(event));
    if (carried.length > 0) carriers.set(event, carried);
  }
  // What a script will print is only a guess. If it has context after all, that must not be lost.
  const hasGuess = routes.some(
    ({ event, commandHooks, decidesOnly }) => event === 'tool/before' && commandHooks && decidesOnly,
  );
  if (hasGuess && !events['tool/before']!.context) carriers.set('prompt/submit', 'all');
  // A stop hook may send the agent back only so often between two calls, so each call must be seen.
  if (routes.some(({ commandHooks }) => commandHooks?.continues)) carriers.set('tool/after', 'all');
  if (defersOnlyAtEnd) carriers.set('session/start', 'all');
  else if (notices) for (const event of [...noticeEvents(events), ...departureEvents]) carriers.set(event, 'all');
  const isWoken = wakes && events.stop && !whyUnsupported({ features }, 'wake');
  // Only this hook knows whether a route has sent the agent back to work.
  if (isWoken) carriers.set('stop', 'all');

  const hooks = (Object.keys(events) as EventName[]).flatMap((event): Hook[] => {
    const own = routes.filter((route) => route.event === event).sort((a, b) => Number(b.rewrites) - Number(a.rewrites));
    const carried = carriers.get(event);
    if (own.length === 0 && !carried) return [];
    const { native, except } = events[event]!;
    const tools = carried === 'all' ? undefined : unionOfTools([...own, ...(carried ?? [])]);
    return native.flatMap((nativeEvent) => {
      // With no route, it could only have carried context.
      if (own.length === 0 && except?.[nativeEvent]?.context === false) return [];
      const only = except?.[nativeEvent]?.tools;
      if (!only) return { id: hookId(events, event, nativeEvent), event, nativeEvent, tools, ...running(own) };
      // It needs no matcher. Its id leaves the plain one to a route on the host's own event.
      const reached = own.filter((route) => route.tools?.some((tool) => only.includes(tool)) ?? true);
      return reached.length > 0 ? { id: `guard-${nativeEvent}`, event, nativeEvent, ...running(reached) } : [];
    });
  });

  const frameworkHook = (id: string, event: EventName): Hook => {
    const nativeEvent = events[event]!.native[0]!;
    return { id, event, nativeEvent, routes: [], blocks: false, timeout: frameworkSeconds };
  };
  if (isWoken) hooks.push({ ...frameworkHook('wake', 'stop'), wakes: true });
  const joinEvent = mcp.joinsThroughHook ? 'tool/before' : mcp.tagEvent;
  if (joinEvent && servers.some(({ tools }) => tools.length > 0)) {
    hooks.push({ ...frameworkHook('join', joinEvent), joinsCalls: true });
  }
  if (mcp.resourceTool && servers.some(({ resources }) => resources.length > 0)) {
    hooks.push({ ...frameworkHook('join-read', 'tool/before'), tools: [mcp.resourceTool], joinsCalls: true });
  }
  if (hooks.some(({ event }) => !isRootEvent(event))) {
    for (const { event, tools } of watches) {
      hooks.push({ ...frameworkHook(`watch-${event.replace('/', '-')}`, event), tools, watches: true });
    }
  }
  return hooks.map((hook) => ({ ...hook, timeout: Math.min(hook.timeout, longestHookSeconds) }));
}

/** A host may raise two events under one name, such as `stop` and `agent/stop`. The first in its table has the plain id. */
function hookId(events: Capabilities['events'], event: EventName, nativeEvent: string): string {
  const raised = Object.entries(events).filter(
    ([, row]) => row?.native.includes(nativeEvent) && !row.except?.[nativeEvent],
  );
  return raised[0]?.[0] === event ? nativeEvent : `${nativeEvent}-${event.replaceAll('/', '-')}`;
}

/** Where the event after a call may lose a notice, the one before it delivers instead. */
function noticeEvents(events: Capabilities['events']): EventName[] {
  const safe = deliveryEvents.filter((event) => !events[event]?.crowded);
  return events['tool/after']?.crowded ? [...safe, 'tool/before'] : safe;
}

function running(routes: EventRoute[]): Pick<Hook, 'routes' | 'blocks' | 'timeout'> {
  return {
    routes: routes.map(({ file }) => file),
    blocks: routes.some(({ onError }) => onError === 'block'),
    timeout: totalSeconds(routes),
  };
}

/** Whether a route may give context that its event cannot carry, or has no room for. */
function mayLeaveContext({ decidesOnly, commandHooks }: EventRoute, support: EventSupport | undefined): boolean {
  if (support?.room || commandHooks?.hooks.some(({ async }) => async)) return true;
  if (support?.context !== false) return false;
  // Context inside a `Deny` goes with the reason. Where a host cannot ask, an `Ask` becomes a `Deny`.
  return !decidesOnly || (decidesOnly.askMayHoldContext && support.decisions.includes('ask'));
}

/** The events that pass on the context of one that cannot carry it. */
function carriersOf(event: EventName, events: Capabilities['events']): EventName[] {
  if (isStopEvent(event) || event === 'session/end') return [];
  if (isToolEvent(event) || event === 'prompt/submit' || events['prompt/submit']?.context === false)
    return ['tool/after'];
  // An automatic compaction falls in the middle of a turn.
  return event.startsWith('compact/') ? ['prompt/submit', 'tool/after'] : ['prompt/submit'];
}

function unionOfTools(routes: EventRoute[]): string[] | undefined {
  return routes.every(({ tools }) => tools) ? [...new Set(routes.flatMap(({ tools }) => tools!))] : undefined;
}

function totalSeconds(routes: EventRoute[]): number {
  const timeouts = routes.map(({ timeout }) => timeout);
  // A route that rewrites runs again after each rewrite.
  const runs = 1 + routes.filter(({ rewrites }) => rewrites).length;
  const sum = routes.reduce((total, { timeout, rewrites }) => total + timeout * (rewrites ? runs : 1), 0);
  return Math.min(sum, Math.max(sharedSeconds, ...timeouts)) || frameworkSeconds;
}
