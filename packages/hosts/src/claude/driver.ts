import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fieldsOf, jsonLines, listOf, textOf } from '../common/fields.ts';
import { readPluginFile } from '../common/simulation.ts';
import { eventStream, type HostCli, type MessageContent, type ModelProtocol, textsOf } from '../driver.ts';
import { toCall } from './simulator.ts';

/** An allow rule cannot span MCP servers, so each installed server gets its own. */
function serverRules(home: string): string[] {
  const { plugins } = readPluginFile(join(home, '.claude/plugins'), 'installed_plugins.json');
  return Object.entries(fieldsOf(plugins)).flatMap(([id, installs]) =>
    listOf(installs)
      .map((install) => readPluginFile(textOf(fieldsOf(install).installPath), '.mcp.json'))
      .flatMap(({ mcpServers }) => Object.keys(fieldsOf(mcpServers)))
      .map((server) => `mcp__plugin_${id.split('@')[0]}_${server}`),
  );
}

export const cli: HostCli = {
  package: '@anthropic-ai/claude-code',
  // Unlike the package's `bin`, this works when install scripts are off.
  entry: 'cli-wrapper.cjs',
  settings: () => ({}),
  env: (modelUrl, key) => ({
    ANTHROPIC_API_KEY: key,
    ANTHROPIC_BASE_URL: modelUrl,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    ENABLE_TOOL_SEARCH: 'false',
  }),
  session({ prompt, permissions, resume }, home) {
    // `bypassPermissions` is refused to root, which is who runs most containers.
    const allowed = ['Bash', 'Read', 'Write', 'Edit', 'Glob', 'Grep', 'Agent', 'Skill', ...serverRules(home)];
    return [
      ...(permissions === 'allow' ? ['--allowedTools', allowed.join(',')] : []),
      ...(resume ? ['--continue'] : []),
      `--permission-mode=${permissions === 'allow' ? 'acceptEdits' : 'default'}`,
      '--output-format=stream-json',
      '--verbose',
      '--print',
      '--',
      prompt,
    ];
  },
  shown(stdout, stderr) {
    const lines = jsonLines(stdout).map(({ type, content, result }) => (type === 'system' ? content : result));
    return [...lines.filter((line) => typeof line === 'string'), stderr].join('\n');
  },
};

interface MessagesBody {
  system?: MessageContent;
  messages: { role: string; content: MessageContent }[];
  tools?: { name: string }[];
}

const summaryPrompt = /^CRITICAL: Respond with TEXT ONLY/m;

/** The Anthropic Messages API, as Claude Code uses it. */
export const model: ModelProtocol = {
  endpoint: /^\/v1\/messages(\?|$)/,

  read(body, headers) {
    const { system, messages, tools = [] } = body as MessagesBody;
    const contents = messages.filter(({ role }) => role !== 'assistant').map(({ content }) => content);
    const texts = [system, ...contents].flatMap((content) => textsOf(content));
    const blocks = contents.flatMap((content) => (typeof content === 'string' ? [] : content));
    const summary = tools.length === 0 || texts.some((text) => summaryPrompt.test(text));
    return {
      from: summary ? 'summary' : headers['x-claude-code-agent-id'] ? 'subagent' : 'root',
      texts,
      results: new Map(blocks.map((block) => [block.tool_use_id ?? '', textsOf(block.content).join('\n')])),
      tools: tools.map(({ name }) => name),
      cwd: /working directory: (.+)/i.exec(texts.join('\n'))?.[1],
    };
  },

  write(reply) {
    const blocks =
      'say' in reply
        ? [{ start: { type: 'text', text: '' }, delta: { type: 'text_delta', text: reply.say } }]
        : reply.calls.map(({ id, name, input }) => ({
            start: { type: 'tool_use', id, name, input: {} },
            delta: { type: 'input_json_delta', partial_json: JSON.stringify(input) },
          }));
    const usage = { input_tokens: 'calls' in reply && reply.contextFull ? 990_000 : 1, output_tokens: 1 };
    const message = { id: `msg_${randomUUID()}`, type: 'message', role: 'assistant', model: 'scripted', content: [] };
    return eventStream([
      { type: 'message_start', message: { ...message, usage } },
      ...blocks.flatMap(({ start, delta }, index) => [
        { type: 'content_block_start', index, content_block: start },
        { type: 'content_block_delta', index, delta },
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta: { stop_reason: 'say' in reply ? 'end_turn' : 'tool_use' }, usage },
      { type: 'message_stop' },
    ]);
  },

  *use(step, { cwd, tools }) {
    if ('mcp' in step) {
      const suffix = `_${step.mcp.replace('/', '__')}`;
      const name = tools.find((tool) => tool.startsWith('mcp_') && tool.endsWith(suffix)) ?? `mcp_${suffix}`;
      return yield [{ name, input: step.input ?? {} }];
    }
    const place = { cwd, plugin: '' };
    const changed = 'write' in step ? step.write : 'edit' in step && step.edit;
    // Claude Code refuses to change a file that the agent has not read as it is now.
    if (changed && existsSync(resolve(cwd, changed))) yield [toCall({ read: changed }, place)];
    return yield [toCall(step, place)];
  },

  *delegate(subagents) {
    return yield subagents.map(({ prompt, worktree, type }) => ({
      name: 'Agent',
      input: {
        description: 'Scripted task',
        prompt,
        subagent_type: type,
        run_in_background: false,
        ...(worktree && { isolation: 'worktree' }),
      },
    }));
  },
};
