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
import { patternKinds, patternOptions, patternShape } from './patterns.ts';
import { readRouteConfig } from './route-config.ts';
import type { CheckContext } from './context.ts';
import { checkSelectedTools, kindOfTool } from './tool-names.ts';

const eventShape = {
  tools: z
    .array(
      z.string("Give a tool's kind or its exact name, not a pattern.").regex(/^[\w.:-]+$/),
      `List kinds (${toolKinds.join(', ')}) or native tool names, or leave it out for every tool.`,
    )
    .min(1)
    .optional(),
  ...patternShape,
  targets: z.array(z.enum(hostNames), 'List hosts, or leave it out for all of them.').min(1).optional(),
  onError: z.enum(['block', 'continue']).optional(),
  rewrites: z.boolean('Use true or false.').optional(),
};

export function checkEvents(context: CheckContext): EventRoute[] {
  return context.sources.events.map(({ file, event }) => {
    const { route, options } = readRouteConfig(context, file, eventShape);
    const {
      commands,
      paths,
      tools = patternKinds(options),
      onError = defaultOnError(event),
      rewrites = false,
    } = options;
    const meant: string[] = options.targets ?? defaultTargets(event);
    const targets = context.project.targets.filter((target) => meant.includes(target));
    const checked = { ...route, event, tools, commands, paths, targets, onError, rewrites };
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

function checkOptions(route: EventRoute, { report }: CheckContext): void {
  const { file, event, tools, onError, rewrites } = route;
  const refuse = (cause: string, fix = 'Remove it.'): void => report('route-config-invalid', { file, cause, fix });
  const patterns = patternOptions.filter((option) => route[option]);
  if (tools && !isToolEvent(event))
    refuse(`config.${patterns[0] ?? 'tools'} selects nothing on ${event}, which has no tool.`);
  for (const option of patterns) {
    const kinds = patternKinds({ [option]: route[option] })!;
    if (!kinds.some((kind) => tools!.some((tool) => tool === kind || kindOfTool(tool) === kind))) {
      refuse(
        `config.${option} is about ${kinds.join(' and ')} calls, which config.tools leaves out.`,
        'Remove one of the two.',
      );
    }
  }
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
