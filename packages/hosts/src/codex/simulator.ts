import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { textOf } from '../common/fields.ts';
import { commonPayload, matchingHandlers, nothingRaised, readHookOutput, serverLaunch } from '../common/simulation.ts';
import { shellWord } from '../common/shell-word.ts';
import { writePatch } from '../common/write-patch.ts';
import type { Call } from '../driver.ts';
import type { Scene, Simulator, ToolUse } from '../simulator.ts';
import { sandboxStateMeta } from './capabilities.ts';
import { codexMcpToolName } from './tools.ts';

function toCall(use: ToolUse, { cwd, plugin }: Scene): Call {
  if ('shell' in use) return { name: 'Bash', input: { command: use.shell } };
  if ('read' in use) return { name: 'Bash', input: { command: `cat ${shellWord(use.read)}` } };
  if ('write' in use || 'edit' in use) return { name: 'apply_patch', input: { command: writePatch(use, cwd) } };
  if ('native' in use) {
    return { name: use.native, input: typeof use.input === 'string' ? { command: use.input } : use.input };
  }
  const [server = '', tool = ''] = use.mcp.split('/');
  return { name: codexMcpToolName(plugin, server, tool), input: use.input ?? {} };
}

function parentThread({ agent, parent, session }: Scene): string | undefined {
  return agent && parent !== undefined ? (parent ?? session) : undefined;
}

export const codexSimulator: Simulator = {
  raise(spec, scene, nativeEvent) {
    const call = spec.tool && toCall(spec.tool, scene);
    // Of the calls that fail, Codex tells hooks only of commands.
    if (spec.name === 'tool/after' && spec.ok === false && call?.name !== 'Bash') return nothingRaised;
    const transcript = join(scene.transcripts, `rollout-${scene.agent ?? scene.session}.jsonl`);
    const payload = commonPayload(spec, scene, nativeEvent, call, {
      [spec.name === 'agent/stop' ? 'agent_transcript_path' : 'transcript_path']: transcript,
      ...(spec.name === 'tool/after' && { tool_response: spec.output ?? '' }),
    });
    const firstLine = JSON.stringify({ type: 'session_meta', payload: { parent_thread_id: parentThread(scene) } });
    return { nativeEvent, payload, files: parentThread(scene) ? { [transcript]: `${firstLine}\n` } : {} };
  },
  hooks: (root, nativeEvent, payload) =>
    matchingHandlers(root, nativeEvent, payload).map(({ command }) => ({
      // Node gives a child a socket for its input, on which bash would read ~/.bashrc. Codex gives it a pipe.
      argv: ['bash', '--norc', '-c', textOf(command)],
      env: { PLUGIN_ROOT: root, CLAUDE_PLUGIN_ROOT: root },
    })),
  readAnswer(answer, event) {
    const { specific: _specific, decision, ...outcome } = readHookOutput(answer, event);
    // Before a call, "allow" only makes a new input count.
    return { ...outcome, decision: event === 'tool/before' && decision?.kind === 'allow' ? undefined : decision };
  },
  server: (root, name) => serverLaunch(root, '.mcp.json', name),
  callMeta: (scene) => ({
    callId: scene.callId,
    sessionId: scene.session,
    threadId: scene.agent ?? scene.session,
    'x-codex-turn-metadata': { parent_thread_id: parentThread(scene) },
    [sandboxStateMeta]: { sandboxCwd: pathToFileURL(scene.cwd).href },
  }),
};
