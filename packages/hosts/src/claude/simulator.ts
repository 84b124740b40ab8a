import { join, resolve } from 'node:path';
import { type Fields, listOf, textOf } from '../common/fields.ts';
import {
  commonPayload,
  matchingHandlers,
  type NativeCall,
  readHookOutput,
  readPluginFile,
  serverEntry,
} from '../common/simulation.ts';
import type { EventSpec, Launch, Scene, Simulator, ToolUse } from '../simulator.ts';
import { claudeCapabilities } from './capabilities.ts';
import { claudeMcpToolName } from './names.ts';
import { readOutput } from './output.ts';

function toCall(use: ToolUse, { cwd, plugin }: Scene): NativeCall {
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

function toLaunch({ command, args }: Fields, pluginRoot: string): Launch {
  const argv = [command, ...listOf(args)].map((word) =>
    textOf(word).replaceAll('${CLAUDE_PLUGIN_ROOT}', () => pluginRoot),
  );
  return { argv, env: { CLAUDE_PLUGIN_ROOT: pluginRoot } };
}

/** Where the manifest names one, it holds the usual file's hooks too. */
function namedHooksFile(pluginRoot: string): string | undefined {
  return textOf(readPluginFile(pluginRoot, '.claude-plugin/plugin.json').hooks) || undefined;
}

export const claudeSimulator: Simulator = {
  raise(spec, scene) {
    const nativeEvent = claudeCapabilities.events[spec.name]?.native.at(spec.ok === false ? -1 : 0);
    if (!nativeEvent) throw new Error(`Claude Code has no ${spec.name} event.`);
    const transcript = join(scene.transcripts, scene.session);
    const meta = JSON.stringify({ toolUseId: 'toolu_spawn', parentAgentId: scene.parent ?? undefined });
    const isRecorded = scene.agent && scene.parent !== undefined && spec.name !== 'agent/start';
    return {
      nativeEvent,
      payload: {
        ...commonPayload(spec, scene, nativeEvent, spec.tool && toCall(spec.tool, scene)),
        transcript_path: `${transcript}.jsonl`,
        ...resultFields(spec),
        ...spec.native,
      },
      files: isRecorded ? { [join(transcript, `subagents/agent-${scene.agent}.meta.json`)]: meta } : {},
    };
  },
  hooks: (root, nativeEvent, payload) =>
    matchingHandlers(root, nativeEvent, payload, namedHooksFile(root)).map(({ command }) => ({
      argv: ['/bin/sh', '-c', textOf(command)],
      env: { CLAUDE_PLUGIN_ROOT: root, CLAUDE_PID: String(process.pid) },
    })),
  readAnswer(answer, event) {
    const { specific, ...outcome } = readHookOutput(answer, event);
    return { ...outcome, output: 'updatedToolOutput' in specific ? readOutput(specific.updatedToolOutput) : undefined };
  },
  server: (root, name) => toLaunch(serverEntry(root, '.mcp.json', name), root),
  callMeta: ({ callId }) => ({ 'claudecode/toolUseId': callId }),
};
