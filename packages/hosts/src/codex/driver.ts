import { randomUUID } from 'node:crypto';
import { shellWord } from '../common/shell-word.ts';
import { writePatch } from '../common/write-patch.ts';
import { type Call, eventStream, type HostCli, type MessageContent, type ModelProtocol, textsOf } from '../driver.ts';

// The other bundled models reach their tools only by writing JavaScript.
const config = (modelUrl: string): string => `model = "gpt-5.5"
model_provider = "scripted"
check_for_update_on_startup = false
allow_login_shell = false
analytics.enabled = false
feedback.enabled = false
agents.max_depth = 8
agents.max_threads = 64
otel = { exporter = "none", trace_exporter = "none", metrics_exporter = "none" }

[features]
apps = false
remote_plugin = false
shell_snapshot = false

[model_providers.scripted]
name = "scripted"
base_url = "${modelUrl}/v1"
wire_api = "responses"
env_key = "OPENAI_API_KEY"
request_max_retries = 0
stream_max_retries = 0
`;

export const cli: HostCli = {
  package: '@openai/codex',
  entry: 'bin/codex.js',
  settings: (modelUrl) => ({ '.codex/config.toml': config(modelUrl) }),
  env: (_modelUrl, key) => ({ OPENAI_API_KEY: key }),
  session: ({ prompt, permissions, resume, trustHooks }) => [
    'exec',
    '--skip-git-repo-check',
    permissions === 'allow' ? '--dangerously-bypass-approvals-and-sandbox' : '--sandbox=read-only',
    ...(trustHooks ? ['--dangerously-bypass-hook-trust'] : []),
    ...(resume ? ['resume', '--last'] : []),
    '--',
    prompt,
  ],
  shown: (stdout, stderr) => stderr + stdout,
};

interface Tool {
  type: string;
  name?: string;
  tools?: Tool[];
}

interface ResponsesBody {
  instructions?: string;
  input: { role?: string; content?: MessageContent; call_id?: string; output?: MessageContent }[];
  tools?: Tool[];
}

const agentTools = 'multi_agent_v1';

function toolNames({ type, name = type, tools }: Tool): string[] {
  return tools ? tools.flatMap(toolNames).map((tool) => `${name}__${tool}`) : [name];
}

function shell(cmd: string): Call {
  // A command that outlives the yield time is left running, and raises no `PostToolUse`.
  return { name: 'exec_command', input: { cmd, yield_time_ms: 30_000 } };
}

/** The OpenAI Responses API, as Codex uses it. */
export const model: ModelProtocol = {
  endpoint: /^\/v1\/responses$/,

  read(body, headers) {
    const { instructions, input, tools = [] } = body as ResponsesBody;
    const items = input.filter(({ role }) => role !== 'assistant');
    const texts = [...textsOf(instructions), ...items.flatMap((item) => textsOf(item.content ?? item.output))];
    const summary = /CONTEXT CHECKPOINT COMPACTION/.test(texts.at(-1) ?? '');
    return {
      from: summary ? 'summary' : headers['x-openai-subagent'] ? 'subagent' : 'root',
      texts,
      results: new Map(items.map((item) => [item.call_id ?? '', textsOf(item.output).join('\n')])),
      tools: tools.flatMap(toolNames),
    };
  },

  write(reply) {
    const items =
      'say' in reply
        ? [{ type: 'message', role: 'assistant', content: [{ type: 'output_text', text: reply.say }] }]
        : reply.calls.map(({ id: call_id, name, namespace, input }) =>
            typeof input === 'string'
              ? { type: 'custom_tool_call', call_id, name, input }
              : { type: 'function_call', call_id, name, namespace, arguments: JSON.stringify(input) },
          );
    const id = `resp_${randomUUID()}`;
    const tokens = 'calls' in reply && reply.contextFull ? 990_000 : 1;
    const usage = { input_tokens: tokens, output_tokens: 1, total_tokens: tokens + 1 };
    return eventStream([
      { type: 'response.created', response: { id } },
      ...items.map((item) => ({ type: 'response.output_item.done', item })),
      { type: 'response.completed', response: { id, usage } },
    ]);
  },

  *use(step, { cwd }) {
    if ('shell' in step) return yield [shell(step.shell)];
    if ('native' in step) return yield [{ name: step.native, input: step.input }];
    // Codex has no tool for reading text.
    if ('read' in step) return yield [shell(`cat ${shellWord(step.read)}`)];
    if ('write' in step || 'edit' in step) return yield [{ name: 'apply_patch', input: writePatch(step, cwd) }];
    const [server, name = ''] = step.mcp.replaceAll('-', '_').split('/');
    return yield [{ namespace: `mcp__${server}`, name, input: step.input ?? {} }];
  },

  *delegate(subagents) {
    if (subagents.some(({ worktree }) => worktree)) throw new Error('Codex cannot give a subagent its own worktree.');
    if (subagents.some(({ type }) => type)) throw new Error("Codex cannot start a plugin's agent.");
    const spawned = yield subagents.map(({ prompt }) => ({
      namespace: agentTools,
      name: 'spawn_agent',
      input: { message: prompt },
    }));
    const results: string[] = [];
    for (const result of spawned) {
      const id = /"agent_id":"([^"]+)"/.exec(result)?.[1];
      const wait = { namespace: agentTools, name: 'wait_agent', input: { targets: [id], timeout_ms: 600_000 } };
      results.push(...(id ? yield [wait] : [result]));
    }
    return results;
  },
};
