import { join } from 'node:path';
import { isStopEvent } from '@agent-bundle/runtime/host';
import { inHookShell } from '@agent-bundle/runtime/platform';
import { claudeLikeCalls } from '../common/calls.ts';
import { claudeLikeSimulator } from '../common/simulator.ts';
import type { EventSpec, Raised, Scene } from '../simulator.ts';
import { rootPlaceholder } from './root.ts';
import { droidMcpToolName } from './tools.ts';

export const toCall = claudeLikeCalls({
  shell: 'Execute',
  read: 'Read',
  write: 'Create',
  edit: 'Edit',
  editKeys: ['old_str', 'new_str'],
  mcpToolName: droidMcpToolName,
  required: {
    Execute: { summary: 'Run the given command', riskLevelReason: 'It was asked for.', riskLevel: 'medium' },
  },
});

function transcriptOf({ transcripts }: Scene, session: string): string {
  return join(transcripts, `${session}.jsonl`);
}

/** The transcripts of an agent and of those above it. Droid always records a parent. */
function transcripts({ name, lastMessage = '' }: EventSpec, scene: Scene): Raised['files'] {
  const line = [scene.session, scene.agent && scene.parent, scene.agent].flatMap((id) => id || []);
  const said = { type: 'message', message: { role: 'assistant', content: [{ type: 'text', text: lastMessage }] } };
  const files = line.map((id, index): [string, string] => {
    const entries = [
      { type: 'session_start', id, callingSessionId: line[index - 1] },
      ...(isStopEvent(name) ? [said] : []),
    ];
    return [transcriptOf(scene, id), entries.map((entry) => `${JSON.stringify(entry)}\n`).join('')];
  });
  return Object.fromEntries(files);
}

export const droidSimulator = claudeLikeSimulator({
  toCall,
  failureEvent: () => '',
  fields: ({ name, output = '' }, scene) => ({
    session_id: scene.agent ?? scene.session,
    transcript_path: transcriptOf(scene, scene.agent ?? scene.session),
    tool_response: name === 'tool/after' ? output : undefined,
    agent_id: undefined,
    agent_type: undefined,
    tool_use_id: undefined,
    last_assistant_message: undefined,
  }),
  files: transcripts,
  launch: (command, root) => ({
    argv: inHookShell(
      command.replaceAll(rootPlaceholder, () => root),
      { posix: ['sh', '-c'] },
    ),
    env: {},
  }),
  // After a call, exit code 2 leaves the result as it is.
  amendAnswer: (outcome) => ({ ...outcome, context: outcome.context ?? outcome.output, output: undefined }),
  servers: { file: 'mcp.json', variable: 'DROID_PLUGIN_ROOT' },
  callMeta: ({ session, agent }) => ({ assemblySessionId: agent ?? session, caller: 'AGENT' }),
});
