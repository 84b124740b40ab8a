import { join, resolve } from 'node:path';
import { type Fields, textOf } from '../common/fields.ts';
import { commonPayload, matchingHandlers, readHookOutput, readPluginFile, serverLaunch } from '../common/simulation.ts';
import type { Call } from '../driver.ts';
import type { EventSpec, Scene, Simulator, ToolUse } from '../simulator.ts';
import { outputOf } from './output.ts';
import { claudeMcpToolName } from './tools.ts';

export function toCall(use: ToolUse, { cwd, plugin }: Pick<Scene, 'cwd' | 'plugin'>): Call {
  if ('shell' in use) return { name: 'Bash', input: { command: use.shell } };
  if ('read' in use) return { name: 'Read', input: { file_path: resolve(cwd, use.read) } };
  if ('write' in use) return { name: 'Write', input: { file_path: resolve(cwd, use.write), content: use.content } };
  if ('edit' in use) {
    return { name: 'Edit', input: { file_path: resolve(cwd, use.edit), old_string: use.from, new_string: use.to } };
  }
  if ('native' in use) return { name: use.native, input: use.input };
  const [server = '', tool = ''] = use.mcp.split('/');
  return { name: claudeMcpToolName(plugin, server, tool), input: use.input ?? {} };
}

function resultFields({ name, tool = { shell: '' }, output = '', ok }: EventSpec): Fields {
  if (name !== 'tool/after') return {};
  if (ok === false) return { error: output };
  if ('shell' in tool) return { tool_response: { stdout: output, stderr: '' } };
  if ('read' in tool) return { tool_response: { type: 'text', file: { content: output } } };
  return { tool_response: [{ type: 'text', text: output }] };
}

/** Where the manifest names one, it holds the usual file's hooks too. */
function namedHooksFile(pluginRoot: string): string | undefined {
  return textOf(readPluginFile(pluginRoot, '.claude-plugin/plugin.json').hooks) || undefined;
}

export const claudeSimulator: Simulator = {
  raise(spec, scene, usualEvent) {
    const nativeEvent = spec.name === 'tool/after' && spec.ok === false ? 'PostToolUseFailure' : usualEvent;
    const transcript = join(scene.transcripts, scene.session);
    const own = { transcript_path: `${transcript}.jsonl`, ...resultFields(spec) };
    const payload = commonPayload(spec, scene, nativeEvent, spec.tool && toCall(spec.tool, scene), own);
    const meta = JSON.stringify({ toolUseId: 'toolu_spawn', parentAgentId: scene.parent ?? undefined });
    const isRecorded = scene.agent && scene.parent !== undefined && spec.name !== 'agent/start';
    const files = isRecorded ? { [join(transcript, `subagents/agent-${scene.agent}.meta.json`)]: meta } : {};
    return { nativeEvent, payload, files };
  },
  hooks: (root, nativeEvent, payload) =>
    matchingHandlers(root, nativeEvent, payload, namedHooksFile(root)).map(({ command }) => ({
      argv: ['/bin/sh', '-c', textOf(command)],
      env: { CLAUDE_PLUGIN_ROOT: root, CLAUDE_PID: String(process.pid) },
    })),
  readAnswer(answer, event) {
    const { specific, ...outcome } = readHookOutput(answer, event);
    const { updatedToolOutput: result } = specific;
    return { ...outcome, output: result === undefined ? undefined : outputOf(result).text };
  },
  server: (root, name) => ({
    ...serverLaunch(root, '.mcp.json', name, 'CLAUDE_PLUGIN_ROOT'),
    env: { CLAUDE_PLUGIN_ROOT: root },
  }),
  callMeta: ({ callId }) => ({ 'claudecode/toolUseId': callId }),
};
