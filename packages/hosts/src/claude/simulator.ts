import { join } from 'node:path';
import { runtimeFiles } from '@agent-bundle/runtime/host';
import { inHookShell } from '@agent-bundle/runtime/platform';
import { claudeLikeCalls } from '../common/calls.ts';
import { type Fields, fieldsOf, listOf, textOf } from '../common/fields.ts';
import { readPluginFile } from '../common/simulation.ts';
import { claudeLikeSimulator } from '../common/simulator.ts';
import type { EventSpec } from '../simulator.ts';
import { outputOf } from './output.ts';
import { claudeMcpToolName } from './tools.ts';

export const toCall = claudeLikeCalls({
  shell: 'Bash',
  read: 'Read',
  write: 'Write',
  edit: 'Edit',
  mcpToolName: claudeMcpToolName,
});

function resultFields({ name, tool = { shell: '' }, output = '', ok }: EventSpec): Fields {
  if (name !== 'tool/after') return {};
  if (ok === false) return { error: output };
  if ('shell' in tool) return { tool_response: { stdout: output, stderr: '' } };
  if ('read' in tool) return { tool_response: { type: 'text', file: { content: output } } };
  return { tool_response: [{ type: 'text', text: output }] };
}

export const claudeSimulator = claudeLikeSimulator({
  toCall,
  failureEvent: () => 'PostToolUseFailure',
  fields: (spec, { transcripts, session }) => ({
    transcript_path: join(transcripts, `${session}.jsonl`),
    ...resultFields(spec),
  }),
  files({ name }, { transcripts, session, agent, parent }) {
    if (!agent || parent === undefined || name === 'agent/start') return {};
    const meta = JSON.stringify({ toolUseId: 'toolu_spawn', parentAgentId: parent ?? undefined });
    return { [join(transcripts, session, `subagents/agent-${agent}.meta.json`)]: meta };
  },
  // Where the manifest names one, it holds the usual file's hooks too.
  hooksFile: (root) => textOf(readPluginFile(root, '.claude-plugin/plugin.json').hooks) || undefined,
  isOurs: ({ hooks }) => textOf(fieldsOf(listOf(hooks)[0]).command).includes(runtimeFiles.client),
  launch: (command, root) => ({
    argv: inHookShell(command, { posix: ['/bin/sh', '-c'] }),
    env: { CLAUDE_PLUGIN_ROOT: root, CLAUDE_PID: String(process.pid) },
  }),
  amendAnswer: (outcome, _event, { updatedToolOutput: result }) => ({
    ...outcome,
    output: result === undefined ? undefined : outputOf(result).text,
  }),
  servers: { file: '.mcp.json', variable: 'CLAUDE_PLUGIN_ROOT', env: (root) => ({ CLAUDE_PLUGIN_ROOT: root }) },
  callMeta: ({ callId }) => ({ 'claudecode/toolUseId': callId }),
});
