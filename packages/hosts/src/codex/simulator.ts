import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inHookShell } from '@agent-bundle/runtime/platform';
import { claudeLikeSimulator } from '../common/simulator.ts';
import { shellWord } from '../common/shell-word.ts';
import { writePatch } from '../common/write-patch.ts';
import type { Call } from '../driver.ts';
import type { Scene, ToolUse } from '../simulator.ts';
import { sandboxStateMeta } from './capabilities.ts';
import { codexMcpToolName } from './tools.ts';

function toCall(use: ToolUse, { cwd, plugin }: Pick<Scene, 'cwd' | 'plugin'>): Call {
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

function transcriptOf({ transcripts, agent, session }: Scene): string {
  return join(transcripts, `rollout-${agent ?? session}.jsonl`);
}

export const codexSimulator = claudeLikeSimulator({
  toCall,
  // Of the calls that fail, Codex tells hooks only of commands.
  failureEvent: (call) => (call?.name === 'Bash' ? undefined : ''),
  fields: (spec, scene) => ({
    [spec.name === 'agent/stop' ? 'agent_transcript_path' : 'transcript_path']: transcriptOf(scene),
    ...(spec.name === 'tool/after' && { tool_response: spec.output ?? '' }),
  }),
  files(_spec, scene) {
    const firstLine = JSON.stringify({ type: 'session_meta', payload: { parent_thread_id: parentThread(scene) } });
    return parentThread(scene) ? { [transcriptOf(scene)]: `${firstLine}\n` } : {};
  },
  launch: (command, root) => ({
    // Node gives a child a socket for its input, on which bash would read ~/.bashrc. Codex gives it a pipe.
    argv: inHookShell(command, { posix: ['bash', '--norc', '-c'] }),
    env: { PLUGIN_ROOT: root, CLAUDE_PLUGIN_ROOT: root },
  }),
  // Before a call, "allow" only makes a new input count.
  amendAnswer: (outcome, event) =>
    event === 'tool/before' && outcome.decision?.kind === 'allow' ? { ...outcome, decision: undefined } : outcome,
  servers: { file: '.mcp.json' },
  callMeta: (scene) => ({
    callId: scene.callId,
    sessionId: scene.session,
    threadId: scene.agent ?? scene.session,
    'x-codex-turn-metadata': { parent_thread_id: parentThread(scene) },
    [sandboxStateMeta]: { sandboxCwd: pathToFileURL(scene.cwd).href },
  }),
});
