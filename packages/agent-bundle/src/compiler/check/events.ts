import { hasHooks, type Host, withBuiltIn } from '@agent-bundle/hosts';
import {
  defaultOnError,
  type EventName,
  type EventRoute,
  isToolEvent,
  takesDecision,
  toolKinds,
} from '@agent-bundle/runtime/host';
import { z } from 'zod';
import { type Refuse, refuser } from '../diagnostics.ts';
import { defaultSelection, patternKinds, patternOptions, patternShape } from './patterns.ts';
import { readRouteConfig } from './route-config.ts';
import type { CheckContext } from './context.ts';
import { checkSelectedTools, kindOfTool } from './tool-names.ts';

const toolName = z.string("Give a tool's kind or its exact name, not a pattern.").regex(/^[\w.:-]+$/);
const listTools = `List kinds (${toolKinds.join(', ')}) or native tool names, or leave it out for every tool.`;

const eventShape = {
  tools: z.array(toolName, listTools).min(1).optional(),
  ...patternShape,
  onError: z.enum(['block', 'continue']).optional(),
  rewrites: z.boolean('Use true or false.').optional(),
};

/** `mayRefuse` tells whether a route's code may return a `Deny` or an `Ask`. */
export function checkEvents(context: CheckContext, mayRefuse: (file: string) => boolean): EventRoute[] {
  const known = withBuiltIn(context.project.hosts);
  const hostName = z.enum(known.map(({ name }) => name));
  const targets = z.array(hostName, 'List hosts, or leave it out for all of them.').min(1).optional();
  return context.sources.events.map(({ file, event }) => {
    const config = readRouteConfig(context, file, { ...eventShape, targets });
    const hosts = context.project.hosts.filter(
      (host) => config.targets?.includes(host.name) ?? isDefaultTarget(host, event),
    );
    const defaults = { ...defaultSelection(config), onError: defaultOnError(event), rewrites: false };
    const able = hosts.filter(({ capabilities }) => capabilities.events[event]);
    const route = { event, ...defaults, ...config, targets: able.map(({ name }) => name) };
    const refuse = refuser(context.report, 'route-config-invalid', file);
    checkOptions(route, known, refuse);
    checkSelectedTools(route, known, refuse);
    // Unless the module loaded, its own `targets` are unknown.
    if (context.modules.has(file)) checkSupport(route, { hosts, isNamed: Boolean(config.targets), mayRefuse }, context);
    return route;
  });
}

/** A native event is for its own host. A format without hooks takes no route, which the build lists. */
function isDefaultTarget(host: Host, event: EventName): boolean {
  return event.startsWith('native/') ? event.startsWith(`native/${host.name}/`) : hasHooks(host);
}

function checkOptions(route: EventRoute, known: Host[], refuse: Refuse): void {
  const { event, tools, onError, rewrites } = route;
  const needless = (cause: string): void => refuse(cause, 'Remove it.');
  const patterns = patternOptions.filter((option) => route[option]);
  if (tools && !isToolEvent(event))
    needless(`config.${patterns[0] ?? 'tools'} selects nothing on ${event}, which has no tool.`);
  for (const option of patterns) {
    const kinds = patternKinds({ [option]: route[option] })!;
    if (kinds.some((kind) => tools!.some((tool) => tool === kind || kindOfTool(tool, known) === kind))) continue;
    const cause = `config.${option} is about ${kinds.join(' and ')} calls, which config.tools leaves out.`;
    refuse(cause, 'Remove one of the two.');
  }
  if (rewrites && !isToolEvent(event)) needless(`config.rewrites is set, but ${event} has nothing to rewrite.`);
  if (onError === 'block' && !takesDecision(event))
    needless(`config.onError is "block", but ${event} cannot be blocked.`);
}

interface Wanted {
  hosts: Host[];
  /** The route itself names them. */
  isNamed: boolean;
  mayRefuse(file: string): boolean;
}

/** A route is left out where its event is lacking, unless it is a guard, which would seem to protect. */
function checkSupport(
  route: EventRoute,
  { hosts, isNamed, mayRefuse }: Wanted,
  { project, report }: CheckContext,
): void {
  const { file, event, onError, rewrites, targets } = route;
  // To name a host is to accept its gap.
  const isWhole = ({ capabilities: { events } }: Host): boolean =>
    Boolean(events[event] && (isNamed || !events[event].gap));
  if (hosts.every(isWhole)) return;
  const isGuard = takesDecision(event) && (onError === 'block' || rewrites || mayRefuse(file));
  const able = project.hosts.filter((host) => (isGuard ? isWhole(host) : host.capabilities.events[event]));
  const fix =
    able.length > 0
      ? `Limit the route: export const config = { targets: ['${able.map(({ name }) => name).join("', '")}'] }.`
      : "Remove the route, or add a host that has the event to the project's targets.";
  if (!isGuard && !isNamed && targets.length > 0) return;
  for (const { name, title, capabilities } of hosts.filter((host) => !able.includes(host))) {
    const gap = capabilities.events[event]?.gap;
    const cause = gap
      ? `This route may block, and would not always hold in ${title}: ${gap}`
      : `${title} has no ${event} event.`;
    report('event-unsupported', {
      file,
      cause,
      fix: gap ? `${fix} To accept that, name "${name}" in its targets.` : fix,
    });
  }
}
