import { hasHooks, hostNames, hosts } from '@agent-bundle/hosts';
import {
  defaultOnError,
  type EventName,
  type EventRoute,
  isToolEvent,
  takesDecision,
  toolKinds,
} from '@agent-bundle/runtime/host';
import { z } from 'zod';
import { type CheckContext, readRouteConfig } from './route-config.ts';
import { checkSelectedTools } from './tool-names.ts';

const eventShape = {
  tools: z
    .array(
      z.string("Give a tool's kind or its exact name, not a pattern.").regex(/^[\w.:-]+$/),
      `List kinds (${toolKinds.join(', ')}) or native tool names, or leave it out for every tool.`,
    )
    .min(1)
    .optional(),
  targets: z.array(z.enum(hostNames), 'List hosts, or leave it out for all of them.').min(1).optional(),
  onError: z.enum(['block', 'continue']).optional(),
  rewrites: z.boolean('Use true or false.').optional(),
};

export function checkEvents(context: CheckContext): EventRoute[] {
  return context.sources.events.map(({ file, event }) => {
    const { route, options } = readRouteConfig(context, file, eventShape);
    const { tools, onError = defaultOnError(event), rewrites = false } = options;
    const meant: string[] = options.targets ?? defaultTargets(event);
    const targets = context.project.targets.filter((target) => meant.includes(target));
    const checked = { ...route, event, tools, targets, onError, rewrites };
    checkOptions(checked, context);
    checkSelectedTools(checked, context.report);
    // Unless the module loaded, its own `targets` are unknown.
    if (context.modules.has(file)) checkSupport(checked, context);
    return checked;
  });
}

/** A native event is for its own host. A format without hooks takes no route, which the build lists. */
function defaultTargets(event: EventName): string[] {
  return hostNames.filter((name) =>
    event.startsWith('native/') ? event.startsWith(`native/${name}/`) : hasHooks(name),
  );
}

function checkOptions({ file, event, tools, onError, rewrites }: EventRoute, { report }: CheckContext): void {
  const refuse = (cause: string, fix = 'Remove it.'): void => report('route-config-invalid', { file, cause, fix });
  if (tools && !isToolEvent(event)) refuse(`config.tools selects nothing on ${event}, which has no tool.`);
  if (rewrites && !isToolEvent(event)) refuse(`config.rewrites is set, but ${event} has nothing to rewrite.`);
  if (onError === 'block' && !takesDecision(event))
    refuse(`config.onError is "block", but ${event} cannot be blocked.`);
}

function checkSupport({ file, event, targets }: EventRoute, { project, report }: CheckContext): void {
  const able = project.targets.filter((target) => hosts[target].codec.capabilities.events[event]);
  for (const target of project.targets.filter((name) => targets.includes(name) && !able.includes(name))) {
    report('event-unsupported', {
      file,
      cause: `${hosts[target].title} has no ${event} event.`,
      fix:
        able.length > 0
          ? `Limit the route: export const config = { targets: ['${able.join("', '")}'] }.`
          : "Remove the route, or add a host that has the event to the project's targets.",
    });
  }
}
