import { joinParagraphs } from '@agent-bundle/runtime/host';
import { hookOutput, jsonAnswer } from '../common/answer.ts';
import { claudeLikeCodec } from '../common/codec.ts';
import { fieldsOf, textOf } from '../common/fields.ts';
import { claudeCapabilities } from './capabilities.ts';
import { isFromCursor, leaveToCursorBuild } from './in-cursor.ts';
import { assertClaudeCode } from './other-hosts.ts';
import { outputOf } from './output.ts';
import { findClaudeParent } from './parent.ts';
import { claudeTools } from './tools.ts';

export const claudeCodec = claudeLikeCodec({
  host: 'claude',
  tools: claudeTools,
  findParent: findClaudeParent,
  readResult: (native) =>
    native.hook_event_name === 'PostToolUseFailure'
      ? { ok: false, output: textOf(native.error) }
      : { ok: true, output: outputOf(native.tool_response).text },
  isSynthetic: (prompt) => prompt.startsWith('<task-notification>'),

  skips(name, native, { env }) {
    if (isFromCursor(native)) return leaveToCursorBuild(native, env);
    assertClaudeCode(native, env);
    const isInternal = name === 'agent/stop' && native.agent_type === '';
    return isInternal ? 'Compaction raises SubagentStop for an internal agent that never started.' : undefined;
  },

  amend(call, { env }) {
    const { name, native } = call.event;
    const nativeEvent = textOf(native.hook_event_name);
    const narrow = claudeCapabilities.events[name]?.except?.[nativeEvent];
    call.support = narrow && { native: [nativeEvent], ...narrow };
    // By now `cwd` is the folder that the session went back to, so the removed one is read from the result.
    if (call.event.name === 'tool/after' && call.event.tool.name === 'ExitWorktree' && call.event.tool.ok) {
      const path = textOf(fieldsOf(native.tool_response).worktreePath);
      call.event.tool.files = path ? call.event.tool.files.map((file) => ({ ...file, path })) : [];
    }
    const tool = textOf(native.tool_name).replace(/^mcp__plugin_[^_]+_/, '');
    return call.callId ? { ...call, join: { key: `${call.callId}:${tool}`, hostPid: Number(env.CLAUDE_PID) } } : call;
  },

  encode(outcome, target) {
    if (outcome.output === undefined) return jsonAnswer(hookOutput(outcome, target));
    const { replace } = outputOf(target.native?.tool_response);
    if (replace) return jsonAnswer(hookOutput(outcome, target, { updatedToolOutput: replace(outcome.output) }));
    const warning = "Claude Code cannot replace this call's result, so the model saw it.";
    const message = joinParagraphs([outcome.message, warning]);
    const context = joinParagraphs([outcome.context, outcome.output]);
    return jsonAnswer(hookOutput({ ...outcome, message, context }, target));
  },

  identifyCaller: ({ server, tool, meta, hostPid }) => ({
    key: `${textOf(meta['claudecode/toolUseId'])}:${server}__${tool}`,
    hostPid,
  }),
  disableHint: (plugin) => `run "claude plugin disable ${plugin}", or use /plugin.`,
});
