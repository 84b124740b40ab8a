import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Decision, type EventName, type HookAnswer, isStopEvent, type Outcome } from '@agent-bundle/runtime/host';
import type { Call } from '../driver.ts';
import type { EventSpec, Launch, Raised, Scene } from '../simulator.ts';
import { type Fields, fieldsOf, listOf, textOf } from './fields.ts';

export const nothingRaised: Raised = { nativeEvent: '', payload: {}, files: {} };

/** The inverse of `readEvent`: the payload fields that hosts share, then a host's `own`, then those of `spec.native`. */
export function commonPayload(spec: EventSpec, scene: Scene, nativeEvent: string, call?: Call, own?: Fields): Fields {
  const stop = { stop_hook_active: spec.continued ?? false, last_assistant_message: spec.lastMessage ?? '' };
  const trigger = { trigger: spec.source ?? 'auto' };
  const byEvent: Partial<Record<EventName, Fields>> = {
    'session/start': { source: spec.source ?? 'startup' },
    'session/end': { reason: spec.reason ?? 'other' },
    'prompt/submit': { prompt: spec.prompt ?? '' },
    'tool/before': { tool_use_id: scene.callId },
    'tool/after': { tool_use_id: scene.callId },
    'agent/stop': stop,
    stop,
    'compact/before': trigger,
    'compact/after': trigger,
    notification: { message: spec.message ?? '' },
  };
  return {
    session_id: scene.session,
    cwd: scene.cwd,
    hook_event_name: nativeEvent,
    ...(scene.agent && { agent_id: scene.agent, agent_type: 'general-purpose' }),
    ...(call && { tool_name: call.name, tool_input: call.input }),
    ...byEvent[spec.name],
    ...own,
    ...spec.native,
  };
}

export function readPluginFile(pluginRoot: string, file: string): Fields {
  const path = join(pluginRoot, file);
  return existsSync(path) ? fieldsOf(JSON.parse(readFileSync(path, 'utf8'))) : {};
}

/** The handlers of a hooks file that match a payload, in the groups that are `wanted`. */
export function matchingHandlers(
  pluginRoot: string,
  nativeEvent: string,
  payload: Fields,
  file: string = 'hooks/hooks.json',
  isWanted: (group: Fields) => boolean = () => true,
): Fields[] {
  const groups = listOf(fieldsOf(readPluginFile(pluginRoot, file).hooks)[nativeEvent]).map(fieldsOf);
  const matches = ({ matcher }: Fields): boolean =>
    payload.tool_name === undefined || new RegExp(textOf(matcher)).test(textOf(payload.tool_name));
  return groups
    .filter(isWanted)
    .filter(matches)
    .flatMap(({ hooks }) => listOf(hooks).map(fieldsOf));
}

/** Starts a server of the `mcpServers` in a plugin's file. The host puts the plugin's folder in place of `${variable}`. */
export function serverLaunch(pluginRoot: string, file: string, name: string, variable?: string): Launch {
  return listedServerLaunch(pluginRoot, readPluginFile(pluginRoot, file), name, variable);
}

export function listedServerLaunch(
  pluginRoot: string,
  { mcpServers }: Fields,
  name: string,
  variable?: string,
): Launch {
  const entry = fieldsOf(mcpServers)[name];
  if (!entry) throw new Error(`The plugin in ${pluginRoot} has no MCP server "${name}".`);
  const { command, args, cwd } = fieldsOf(entry);
  const expand = (word: string): string => (variable ? word.replaceAll(`\${${variable}}`, () => pluginRoot) : word);
  const argv = [command, ...listOf(args)].map(textOf).map(expand);
  return { argv, env: {}, cwd: cwd ? resolve(pluginRoot, textOf(cwd)) : undefined };
}

/** What does not start as JSON is context, on the events that are no tool's and take any. */
function readStandardOutput(stdout: string, event: EventName): Fields {
  if (/^\s*[{[]/.test(stdout)) return fieldsOf(JSON.parse(stdout));
  const takesText = ['session/start', 'prompt/submit', 'agent/start'].includes(event);
  return takesText && stdout.trim() ? { hookSpecificOutput: { additionalContext: stdout.trim() } } : {};
}

/** The inverse of `hookOutput`. A block on `tool/after` stands in for the tool's output. */
export function readHookOutput({ code, stdout, stderr }: HookAnswer, event: EventName): Outcome & { specific: Fields } {
  const top = code === 2 ? { decision: 'block', reason: stderr } : readStandardOutput(stdout, event);
  const specific = fieldsOf(top.hookSpecificOutput);
  const { behavior, message } = fieldsOf(specific.decision);
  const blocked = top.decision === 'block' ? textOf(top.reason) : undefined;
  const blockKind =
    blocked === undefined || event === 'tool/after' ? undefined : isStopEvent(event) ? 'continue' : 'deny';
  const kind = (specific.permissionDecision ?? behavior ?? blockKind) as Decision | undefined;
  return {
    specific,
    decision: kind && { kind, reason: textOf(specific.permissionDecisionReason ?? message ?? blocked) },
    context: specific.additionalContext as string | undefined,
    message: top.systemMessage as string | undefined,
    input: specific.updatedInput as Fields | undefined,
    output: event === 'tool/after' ? blocked : undefined,
  };
}
