import { type Files, hasHooks, type Host, jsonFile, type Placement, withBuiltIn } from '@agent-bundle/hosts';
import {
  commonEvents,
  expressionOf,
  listedNames,
  matchedFields,
  matches,
  matchesAll,
  optionVariable,
  unseenTools,
} from '@agent-bundle/hosts/command-hooks';
import { type EventName, isToolEvent, type Manifest, takesDecision } from '@agent-bundle/runtime/host';
import type { Copy } from '../content/copies.ts';
import type { PlacedPart } from '../content/place.ts';
import { nearest } from '../diagnostics.ts';
import { type Need, needsOf } from './needs.ts';
import { type EventHooks, type Handler, hooksFile, type HooksFile } from './read.ts';
import { runsHooksFile, sourceOf } from './routes.ts';

const claude = withBuiltIn().find(runsHooksFile)!;
const claudeEvents = [
  ...Object.values(claude.capabilities.events).flatMap((support) => support!.native),
  ...Object.keys(claude.refusedEvents ?? {}),
];

/** The file for Claude Code, which is merged with the hooks of the project's routes. */
export function hooksFileCopy({ json }: HooksFile): Copy {
  return { source: hooksFile, files: { [hooksFile]: jsonFile(json) }, only: claude };
}

/** What each host makes of each event's hooks. `files` are the plugin's. */
export function placeHooks({ json, events }: HooksFile, hosts: Host[], manifest: Manifest, files: Files): PlacedPart[] {
  const part = (name: string, place: (host: Host) => Placement): PlacedPart => ({
    kind: 'hook',
    source: sourceOf(name),
    targets: Object.fromEntries(hosts.map((host) => [host.name, place(host)])),
  });
  const modules = (host: Host): Placement =>
    runsHooksFile(host) ? { as: 'modules' } : { leftOut: ['Only Claude Code loads a hooks module.'] };
  return [
    ...events.map((each) => {
      const needs = each.handlers.map((handler) => needsOf(handler, each.event, files));
      return part(each.event, (host) => placeEvent(each, needs, host, manifest));
    }),
    ...(json.modules ? [part('modules', modules)] : []),
  ];
}

function placeEvent(
  { event: name, handlers, ignored }: EventHooks,
  needs: Need[][],
  host: Host,
  manifest: Manifest,
): Placement {
  if (!claudeEvents.includes(name)) {
    const meant = nearest(name, claudeEvents);
    const why = `The tested Claude Code has no such event.${meant ? ` Did you mean "${meant}"?` : ''}`;
    return { as: runsHooksFile(host) ? name : undefined, leftOut: [why] };
  }
  const event = commonEvents[name];
  const dead = [...ignored, ...handlers.flatMap((handler) => whyNeverRun(handler, name) ?? [])];
  if (runsHooksFile(host)) return { as: name, leftOut: dead };

  const unguarded = (why: string): string =>
    event && takesDecision(event) ? `${why} What it would deny goes ahead.` : why;
  const support = event && host.capabilities.events[event];
  if (!hasHooks(host)) return { leftOut: [unguarded('It has no hooks.')] };
  if (!support) return { leftOut: [unguarded(`It has no event that stands for ${name}.`)] };
  if (name === 'PostToolUseFailure' && support.hidesFailures)
    return { leftOut: ['It does not tell that a call failed.'] };

  const gaps = [
    support.gap ?? [],
    ...handlers.map((handler) => [...gapsOf(handler, event, host), ...unsetOptions(handler, manifest)]),
  ].flat();
  const unmet = handlers.flatMap((handler, index) =>
    needs[index]!.flatMap(({ isMet, loss }) => (isMet?.(support) ? [] : `${labelOf(handler)} ${loss}`)),
  );
  const running = manifest.hooks[host.name]!.filter(({ routes }) => routes.includes(sourceOf(name)));
  return {
    as: [...new Set(running.map(({ nativeEvent }) => nativeEvent))].join(', ') || undefined,
    leftOut: [
      ...new Set([
        ...dead,
        ...gaps.map(unguarded),
        ...handlers.flatMap((handler) => lossOf(handler, host) ?? []),
        ...unmet,
      ]),
    ],
  };
}

/** On any host. */
function whyNeverRun(handler: Handler, name: string): string | undefined {
  const { matcher } = handler;
  if (matchedFields[name] && !matchesAll(matcher) && !listedNames(matcher!) && !expressionOf(matcher!))
    return `${labelOf(handler)} never runs: its matcher is no regular expression.`;
  const event = commonEvents[name];
  return handler.if && event && !isToolEvent(event) ? `${labelOf(handler)} never runs: "if" needs a tool.` : undefined;
}

/** The times that Claude Code would run a handler, and this host will not. */
function gapsOf(handler: Handler, event: EventName, host: Host): string[] {
  const label = labelOf(handler);
  if (handler.type !== 'command') return [`${label} is left out: only Claude Code runs that type.`];
  const { causes } = host.capabilities.events[event]!;
  if (causes && !causes.some((cause) => matches(handler.matcher, cause)))
    return [`${label} never runs: this host raises the event only on ${causes.join(', ')}.`];
  const missed = causes && listedNames(handler.matcher ?? '')?.filter((cause) => !causes.includes(cause));
  if (missed?.length) return [`${label} does not run on ${missed.join(' or ')}: this host raises no such event.`];
  if (!isToolEvent(event)) return [];
  const namesServers = host.plugin.mcpToolName('plugin', 'server', 'tool').includes('server');
  if (!namesServers && /mcp__\w/.test(`${handler.matcher} ${handler.if}`))
    return [`${label} may miss calls: this host does not say which server an MCP tool is from.`];
  const { names, isAll } = unseenTools(handler, host);
  if (names.length === 0) return [];
  const lack = `no tool with a hook stands for ${names.join(' or ')} here.`;
  return [isAll ? `${label} never runs: ${lack}` : `${label} misses some calls: ${lack}`];
}

/** Only Claude Code asks the user for an option of its own manifest. */
function unsetOptions(handler: Handler, { settings, optionDefaults = {} }: Manifest): string[] {
  const keys = [...String(handler.args).matchAll(/\$\{user_config\.([^}]+)\}/g)].map(([, key]) => key!);
  const unset = keys.filter((key) => !(key in optionDefaults) && !settings.some((setting) => setting.key === key));
  return unset.map((key) => `${labelOf(handler)} fails until the user sets ${optionVariable(key)}.`);
}

function lossOf(handler: Handler, { capabilities: { longestHookSeconds = Infinity } }: Host): string | undefined {
  if (handler.type !== 'command') return undefined;
  if (handler.asyncRewake) return `${labelOf(handler)} wakes no idle agent. What it says waits for the next event.`;
  const isCut = !handler.async && (handler.timeout ?? 0) > longestHookSeconds;
  return isCut ? `${labelOf(handler)} gets ${longestHookSeconds} s at most.` : undefined;
}

function labelOf(handler: Handler): string {
  const words = [handler.command ?? handler.prompt ?? handler.url ?? handler.tool, handler.args ?? []].flat().join(' ');
  const line = words.replaceAll(/"?\$\{?CLAUDE_PLUGIN_ROOT\}?"?\/|"/g, '').replace(/\s+/g, ' ');
  return `The ${handler.type} hook "${line.length > 48 ? `${line.slice(0, 47)}…` : line}"`;
}
