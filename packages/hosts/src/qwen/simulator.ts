import { join } from 'node:path';
import { inHookShell } from '@agent-bundle/runtime/platform';
import { claudeLikeCalls } from '../common/calls.ts';
import { type Fields, fieldsOf, textOf } from '../common/fields.ts';
import { claudeLikeSimulator } from '../common/simulator.ts';
import type { EventSpec, Scene } from '../simulator.ts';
import { agentRecord } from './parent.ts';
import { manifestFile } from './plugin.ts';
import { qwenMcpToolName } from './tools.ts';

export const toCall = claudeLikeCalls({
  shell: 'run_shell_command',
  read: 'read_file',
  write: 'write_file',
  edit: 'edit',
  mcpToolName: qwenMcpToolName,
});

function transcriptOf({ transcripts, session }: Scene): string {
  return join(transcripts, `chats/${session}.jsonl`);
}

function resultFields({ tool, output = '', ok }: EventSpec): Fields {
  const ending = `Error: (none)\nExit Code: ${ok === false ? 1 : 0}\nSignal: (none)\nProcess Group PGID: 1`;
  const isCommand = tool && 'shell' in tool;
  const text = isCommand
    ? `Command: ${tool.shell}\nDirectory: (root)\nOutput: ${output || '(empty)'}\n${ending}`
    : output;
  return ok === false ? { error: text } : { tool_response: { llmContent: text } };
}

export const qwenSimulator = claudeLikeSimulator({
  toCall,
  failureEvent: () => 'PostToolUseFailure',
  fields: (spec, scene) => ({
    transcript_path: transcriptOf(scene),
    timestamp: new Date().toISOString(),
    ...(spec.name === 'prompt/submit' && { submitted_prompt: spec.prompt ?? '' }),
    ...(spec.name === 'tool/after' && resultFields(spec)),
  }),
  files(_spec, scene) {
    const { session, agent, parent } = scene;
    if (!agent || parent === undefined) return {};
    return {
      [agentRecord(transcriptOf(scene), session, agent)]: JSON.stringify({ agentId: agent, parentAgentId: parent }),
    };
  },
  hooksFile: () => manifestFile,
  launch(command, root, { env }) {
    const fill = (value: unknown): string => textOf(value).replaceAll('${extensionPath}', () => root);
    const entries = Object.entries(fieldsOf(env)).map(([name, value]) => [name, fill(value)]);
    return { argv: inHookShell(command, { posix: ['bash', '-c'], windows: 'cmd' }), env: Object.fromEntries(entries) };
  },
  amendAnswer(outcome, event, _specific, { stdout }) {
    const top = stdout.startsWith('{') ? fieldsOf(JSON.parse(stdout)) : {};
    if (top.continue !== false) return outcome;
    const reason = textOf(top.stopReason);
    if (event === 'tool/after') return { ...outcome, output: reason };
    return { ...outcome, decision: { kind: top.decision === 'ask' ? 'ask' : 'deny', reason } };
  },
  servers: { file: manifestFile, variable: 'extensionPath' },
});
