import type { Files, Host } from '@agent-bundle/hosts';
import { commonEvents, selectedTools } from '@agent-bundle/hosts/command-hooks';
import {
  type CommandHook,
  defaultOnError,
  type EventRoute,
  isStopEvent,
  isToolEvent,
  takesDecision,
} from '@agent-bundle/runtime/host';
import { type EventHooks, type Handler, hooksFile } from './read.ts';
import { mayContinue, mayGiveContext } from './scripts.ts';

/** Claude Code's. */
const defaultSeconds = (event: string): number => (event === 'UserPromptSubmit' ? 30 : 600);
/** On top of the slowest hook's own timeout. One call may have many files, which are judged in turn. */
const spareSeconds = { call: 60, other: 1 };

/** The events on which a hook has nothing to tell the model. */
const contextless = ['PermissionRequest', 'PreCompact', 'PostCompact', 'Notification'];

/** It gets the file as it is, and no route. */
export function runsHooksFile({ name }: Pick<Host, 'name'>): boolean {
  return name === 'claude';
}

export function sourceOf(event: string): string {
  return `${hooksFile}#${event}`;
}

/** One route for each event that other hosts may have, which runs that event's commands. `servers` and `files` are the plugin's. */
export function commandRoutes(events: EventHooks[], hosts: Host[], servers: string[], files: Files): EventRoute[] {
  return events.flatMap(({ event: name, handlers }): EventRoute[] => {
    const hooks = handlers.flatMap((handler) => toHook(name, handler) ?? []);
    if (!Object.hasOwn(commonEvents, name) || hooks.length === 0) return [];
    const event = commonEvents[name]!;
    const able = hosts.filter((host) => {
      const support = host.capabilities.events[event];
      return support && !runsHooksFile(host) && !(name === 'PostToolUseFailure' && support.hidesFailures);
    });
    const selections = hooks.map((hook) => (isToolEvent(event) ? selectedTools(hook, able) : undefined));
    const tools = selections.includes(undefined) ? undefined : [...new Set(selections.flatMap((each) => each!))];
    const awaited = hooks.filter((hook) => !hook.async);
    // A script's own failure lets the call through. But ours, such as a path that cannot be read, must not.
    const blocks = awaited.some(
      ({ onFailure }) => (onFailure && takesDecision(event)) || defaultOnError(event) === 'block',
    );
    const isSilent =
      name === 'PreToolUse' ? !hooks.some((hook) => mayGiveContext(hook, files)) : contextless.includes(name);
    const continues = isStopEvent(event) && hooks.some((hook) => mayContinue(hook, files));
    return [
      {
        file: sourceOf(name),
        event,
        tools,
        targets: tools?.length === 0 ? [] : able.map((host) => host.name),
        timeout:
          Math.max(0, ...awaited.map(({ timeout }) => timeout)) + spareSeconds[isToolEvent(event) ? 'call' : 'other'],
        onError: blocks ? 'block' : 'continue',
        rewrites: isToolEvent(event),
        decidesOnly: isSilent ? { askMayHoldContext: false } : undefined,
        commandHooks: { hooks, servers, continues },
      },
    ];
  });
}

function toHook(event: string, handler: Handler): CommandHook | undefined {
  if (handler.type !== 'command') return undefined;
  const { matcher, command, args, shell, timeout = defaultSeconds(event) } = handler;
  const async = handler.async || handler.asyncRewake || undefined;
  const onFailure = handler.onFailure === 'block' ? 'block' : undefined;
  return { event, matcher, if: handler.if, command, args, shell, timeout, async, onFailure };
}
