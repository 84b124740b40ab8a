import { join, resolve } from 'node:path';
import { type Decision, type EventName, type HookAnswer, isStopEvent, type Outcome } from '@agent-bundle/runtime/host';
import { inHookShell } from '@agent-bundle/runtime/platform';
import { type Fields, fieldsOf, textOf } from '../common/fields.ts';
import { matchingHandlers, serverLaunch } from '../common/simulation.ts';
import type { EventSpec, Scene, Simulator, ToolUse } from '../simulator.ts';
import { toCall } from './calls.ts';
import { callerTag } from './codec.ts';

function parentOf({ agent, parent, session }: Scene): string | undefined {
  return agent && parent !== undefined ? (parent ?? session) : undefined;
}

function requestFields(use: ToolUse, cwd: string): Fields {
  if ('mcp' in use) return { toolName: use.mcp, toolInput: use.input ?? {} };
  if ('shell' in use) return { toolName: 'bash', toolInput: { command: use.shell } };
  if ('write' in use || 'edit' in use) {
    const path = resolve(cwd, 'write' in use ? use.write : use.edit);
    const lines = 'write' in use ? `+${use.content}` : `-${use.from}\n+${use.to}`;
    return { toolName: 'edit', toolInput: { file_path: path, diff: `\n--- a${path}\n+++ b${path}\n${lines}\n` } };
  }
  const { name, input } = toCall(use, cwd);
  return { toolName: name, toolInput: input };
}

function toolFields({ name: event, tool, ok = true, output = '' }: EventSpec, cwd: string): Fields {
  if (!tool) return {};
  if (event === 'permission/request') return requestFields(tool, cwd);
  const { name, input } = toCall(tool, cwd);
  const call = { toolName: name, toolArgs: input };
  if (event !== 'tool/after') return call;
  if (!ok && name !== 'bash') return { ...call, error: output };
  const exit = name === 'bash' ? `\n<shellId: 0 completed with exit code ${ok ? 0 : 1}>` : '';
  return { ...call, toolResult: { resultType: 'success', textResultForLlm: output + exit } };
}

function eventFields(spec: EventSpec): Fields | undefined {
  const { source = 'startup', continued = false } = spec;
  const byEvent: Partial<Record<EventName, Fields>> = {
    'session/start': { source: source === 'startup' ? 'new' : source },
    'session/end': { reason: spec.reason ?? 'complete' },
    'prompt/submit': { prompt: spec.prompt ?? '' },
    'agent/stop': { response: spec.lastMessage ?? '', stop_hook_active: continued },
    stop: { stop_hook_active: continued },
    'compact/before': { trigger: spec.source ?? 'auto' },
    notification: { message: spec.message ?? '' },
  };
  return byEvent[spec.name];
}

/** Lines of progress are for the person, and the rest must be one JSON object. Otherwise it is no answer. */
function readOutput(stdout: string): { fields: Fields; message?: string } {
  const lines = stdout.split('\n').filter((line) => line.trim());
  const isProgress = (line: string): boolean => parsed(line).type === 'progress';
  const messages = lines.filter(isProgress).map((line) => textOf(parsed(line).message));
  const fields = parsed(lines.filter((line) => !isProgress(line)).join('\n'));
  return { fields, message: messages.join('\n') || undefined };
}

function parsed(text: string): Fields {
  try {
    return fieldsOf(JSON.parse(text));
  } catch {
    return {};
  }
}

function readDecision(fields: Fields, { code }: HookAnswer, event: EventName): Outcome['decision'] {
  if (event === 'tool/before' || event === 'permission/request') {
    const reason = textOf(fields.permissionDecisionReason ?? fields.message);
    if (code !== 0) return { kind: 'deny', reason: (code === 2 && reason) || `hook exited with code ${code}` };
    const kind = (fields.permissionDecision ?? fields.behavior) as Decision | undefined;
    return kind && { kind, reason };
  }
  if (code !== 0 || fields.decision !== 'block') return undefined;
  return { kind: isStopEvent(event) ? 'continue' : 'deny', reason: textOf(fields.reason) };
}

export const copilotSimulator: Simulator = {
  raise(spec, scene, usualEvent) {
    const { session, agent, cwd } = scene;
    const transcriptPath = join(scene.transcripts, session, 'events.jsonl');
    const isOwn = !spec.name.startsWith('agent/') && spec.name !== 'permission/request';
    const payload: Fields = {
      sessionId: (isOwn && agent) || session,
      timestamp: Date.now(),
      cwd,
      // In each of a subagent's events the path stands in for the start event, which a test need not raise.
      ...((agent || spec.name === 'stop') && { transcriptPath }),
      ...(agent && { agentId: agent, agentType: 'general-purpose', parentAgentId: parentOf(scene) }),
      ...eventFields(spec),
      ...toolFields(spec, cwd),
      ...spec.native,
    };
    const entries = [
      { type: 'assistant.message', data: { content: spec.lastMessage ?? '' } },
      { type: 'hook.start', data: { hookType: usualEvent, input: payload } },
    ];
    const transcript = entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
    const nativeEvent = spec.name === 'tool/after' && 'error' in payload ? 'postToolUseFailure' : usualEvent;
    return { nativeEvent, payload, files: spec.name === 'stop' ? { [transcriptPath]: transcript } : {} };
  },

  hooks(root, nativeEvent, { toolName, serverName }) {
    const subject = serverName ? `${textOf(serverName)}/${textOf(toolName)}` : toolName;
    return matchingHandlers(root, nativeEvent, { tool_name: subject }).map(({ command, env }) => ({
      argv: inHookShell(textOf(command), { posix: ['bash', '-c'] }),
      env: { ...(fieldsOf(env) as Record<string, string>), PLUGIN_ROOT: root },
      cwd: root,
    }));
  },

  readAnswer(answer, event) {
    const { fields, message } = readOutput(answer.stdout);
    const { additionalContext, modifiedArgs, modifiedResult } = fields;
    return {
      decision: readDecision(fields, answer, event),
      context: additionalContext as string | undefined,
      message,
      input: typeof modifiedArgs === 'string' ? { input: modifiedArgs } : (modifiedArgs as Fields | undefined),
      output: fieldsOf(modifiedResult).textResultForLlm as string | undefined,
    };
  },

  server: (root, name) => ({ ...serverLaunch(root, '.mcp.json', name, 'PLUGIN_ROOT'), cwd: root }),

  // As the plugin's own hook before the call would leave it.
  callMeta: (scene) => ({
    [callerTag]: { session: scene.session, agent: scene.agent, parent: parentOf(scene), cwd: scene.cwd },
  }),
};
