import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { type Decision, isStopEvent, takesDecision } from '@agent-bundle/runtime/host';
import { inHookShell } from '@agent-bundle/runtime/platform';
import { claudeLikeCalls, type ToCall } from '../common/calls.ts';
import { type Fields, fieldsOf, listOf, textOf } from '../common/fields.ts';
import { readPluginFile, serverLaunch } from '../common/simulation.ts';
import type { EventSpec, Launch, Scene, Simulator } from '../simulator.ts';
import { pluginHooksFile, rootVariable } from './plugin.ts';
import { cursorMcpToolName } from './tools.ts';
import { installedHandlers, localPlugins, userHooksFile } from './user-hooks.ts';

const plainCall = claudeLikeCalls({
  shell: 'Shell',
  read: 'Read',
  write: 'Write',
  edit: 'Write',
  mcpToolName: cursorMcpToolName,
});

/** An edit arrives as a write of the whole file. */
const toCall: ToCall = (use, place) => {
  if (!('edit' in use)) return plainCall(use, place);
  const file = resolve(place.cwd, use.edit);
  const content = (existsSync(file) ? readFileSync(file, 'utf8') : use.from).replace(use.from, () => use.to);
  return plainCall({ write: file, content }, place);
};

function resultFields({ tool = { shell: '' }, output = '', ok }: EventSpec): Fields {
  if (ok === false) return { error_message: output, failure_type: 'error' };
  if ('shell' in tool) return { tool_output: JSON.stringify({ output, exitCode: 0 }) };
  return { tool_output: 'mcp' in tool ? JSON.stringify({ content: [{ type: 'text', text: output }] }) : output };
}

function ownFields(spec: EventSpec, scene: Scene): Fields | undefined {
  const call = spec.tool && toCall(spec.tool, scene);
  const tool = { tool_name: call?.name, tool_input: call?.input, tool_use_id: scene.callId, cwd: '' };
  const stop = { status: 'completed', loop_count: spec.continued ? 1 : 0 };
  const byEvent: Record<string, Fields> = {
    'session/start': { session_id: scene.session },
    'session/end': { reason: spec.reason ?? 'other' },
    'prompt/submit': { prompt: spec.prompt ?? '', attachments: [] },
    'tool/before': tool,
    'tool/after': { ...tool, ...resultFields(spec) },
    'agent/start': {
      subagent_id: scene.agent,
      subagent_type: 'general-purpose',
      parent_conversation_id: scene.session,
    },
    'agent/stop': { ...stop, subagent_type: 'general-purpose', summary: spec.lastMessage ?? '' },
    stop,
    'compact/before': { trigger: spec.source ?? 'auto' },
  };
  return byEvent[spec.name];
}

/** An event's handlers, and where they start. Those of an installed copy are in the person's own hooks file. */
function handlersOf(root: string, event: string): { handlers: unknown } & Omit<Launch, 'argv'> {
  const home = resolve(root, '../../../..');
  if (dirname(root) === join(home, localPlugins) && !existsSync(join(root, pluginHooksFile))) {
    const handlers = installedHandlers(home, basename(root))[event];
    return { handlers, env: {}, cwd: dirname(join(home, userHooksFile)) };
  }
  return {
    handlers: fieldsOf(readPluginFile(root, pluginHooksFile).hooks)[event],
    env: { [rootVariable]: root },
    cwd: root,
  };
}

/** It follows Cursor's documentation. A subagent's calls are its parent's, so raise `agent/start` before them. */
export const cursorSimulator: Simulator = {
  raise(spec, scene, usualEvent) {
    const nativeEvent = spec.name === 'tool/after' && spec.ok === false ? 'postToolUseFailure' : usualEvent;
    const payload = {
      hook_event_name: nativeEvent,
      conversation_id: scene.session,
      cursor_version: 'simulated',
      workspace_roots: [scene.cwd],
      transcript_path: null,
      ...ownFields(spec, scene),
      ...spec.native,
    };
    return { nativeEvent, payload, files: {} };
  },

  hooks(root, nativeEvent, { tool_name: tool }) {
    const { handlers, ...place } = handlersOf(root, nativeEvent);
    return listOf(handlers)
      .map(fieldsOf)
      .filter(({ matcher }) => tool === undefined || new RegExp(textOf(matcher)).test(textOf(tool)))
      .map(({ command }) => ({ argv: inHookShell(textOf(command), { posix: ['/bin/sh', '-c'] }), ...place }));
  },

  readAnswer({ code, stdout, stderr }, event) {
    if (code === 2 && takesDecision(event)) return { decision: { kind: 'deny', reason: stderr } };
    const answer = code === 0 ? fieldsOf(JSON.parse(stdout || '{}')) : {};
    // "ask" and "allow" change nothing.
    const denies = answer.permission === 'deny' || answer.continue === false;
    const continues = isStopEvent(event) && answer.followup_message;
    const kind: Decision | undefined = denies ? 'deny' : continues ? 'continue' : undefined;
    const reason = textOf(answer.followup_message ?? answer.agent_message ?? answer.user_message);
    return {
      decision: kind && { kind, reason },
      context: answer.additional_context as string | undefined,
      message: answer.user_message as string | undefined,
    };
  },

  server: (root, name) => serverLaunch(root, 'mcp.json', name, rootVariable),
  callMeta: () => ({}),
};
