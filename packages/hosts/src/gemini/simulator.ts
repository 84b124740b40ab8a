import { join } from 'node:path';
import { inHookShell } from '@agent-bundle/runtime/platform';
import { type Fields, fieldsOf, textOf } from '../common/fields.ts';
import { commonPayload, matchingHandlers, serverLaunch } from '../common/simulation.ts';
import type { Call } from '../driver.ts';
import type { EventSpec, Simulator, ToolUse } from '../simulator.ts';
import { geminiMcpToolName } from './tools.ts';

export function toCall(use: ToolUse): Call {
  if ('shell' in use) return { name: 'run_shell_command', input: { command: use.shell } };
  if ('read' in use) return { name: 'read_file', input: { file_path: use.read } };
  if ('write' in use) return { name: 'write_file', input: { file_path: use.write, content: use.content } };
  if ('edit' in use) {
    const input = { file_path: use.edit, instruction: 'Scripted edit', old_string: use.from, new_string: use.to };
    return { name: 'replace', input };
  }
  if ('native' in use) return { name: use.native, input: use.input };
  const [server = '', tool = ''] = use.mcp.split('/');
  return { name: geminiMcpToolName('', server, tool), input: use.input ?? {} };
}

function toolResponse({ tool, output = '', ok }: EventSpec): Fields {
  if (!tool || !('shell' in tool)) return { llmContent: output, error: ok === false ? { message: output } : undefined };
  const report = `Output: ${output || '(empty)'}${ok === false ? '\nExit Code: 1' : ''}\nProcess Group PGID: 1`;
  return { llmContent: `<untrusted_context>\n${report}\n</untrusted_context>` };
}

function hydrate(text: unknown, pluginRoot: string): string {
  return textOf(text).replaceAll('${extensionPath}', () => pluginRoot);
}

/** Text that is not JSON counts by its exit code. */
function parseOutput(text: string, code: number): Fields {
  try {
    return fieldsOf(JSON.parse(text || '{}'));
  } catch {
    return code > 1 ? { decision: 'deny', reason: text } : { systemMessage: text };
  }
}

/** As in the real host, a subagent's payload is its parent's. Raise the `invoke_agent` call around it. */
export const geminiSimulator: Simulator = {
  raise(spec, scene, nativeEvent) {
    const payload = commonPayload(spec, { ...scene, agent: undefined }, nativeEvent, spec.tool && toCall(spec.tool), {
      tool_use_id: undefined,
      last_assistant_message: undefined,
      transcript_path: join(scene.transcripts, `session-${scene.session}.jsonl`),
      ...(spec.name === 'stop' && { prompt_response: spec.lastMessage ?? '' }),
      ...(spec.name === 'tool/after' && { tool_response: toolResponse(spec) }),
    });
    return { nativeEvent, payload, files: {} };
  },
  hooks: (root, nativeEvent, payload) =>
    matchingHandlers(root, nativeEvent, payload).map(({ command, env }) => ({
      argv: inHookShell(hydrate(command, root), { posix: ['bash', '-c'] }),
      env: Object.fromEntries(Object.entries(fieldsOf(env)).map(([name, value]) => [name, hydrate(value, root)])),
    })),
  readAnswer({ code, stdout, stderr }, event) {
    const top = parseOutput(stdout.trim() || stderr.trim(), code);
    const specific = fieldsOf(top.hookSpecificOutput);
    const reason = top.decision === 'deny' ? textOf(top.reason) : undefined;
    const isDecision = reason !== undefined && event !== 'tool/after';
    return {
      decision: isDecision ? { kind: event === 'stop' ? 'continue' : 'deny', reason } : undefined,
      context: specific.additionalContext as string | undefined,
      message: top.systemMessage as string | undefined,
      input: specific.tool_input as Fields | undefined,
      output: isDecision ? undefined : reason,
    };
  },
  server: (root, name) => serverLaunch(root, 'gemini-extension.json', name, 'extensionPath'),
  callMeta: () => ({}),
};
