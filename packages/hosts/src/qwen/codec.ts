import { resolve } from 'node:path';
import { type Tool, type ToolFile, unavailable } from '@agent-bundle/runtime/host';
import { claudeLikeCodec } from '../common/codec.ts';
import { noteContinuation, takeContinuation } from '../common/continuation.ts';
import { textOf } from '../common/fields.ts';
import { hookJoin, processJoin } from '../common/process-join.ts';
import { describeTool } from '../common/tools.ts';
import { encodeAnswer } from './answer.ts';
import { mayBeBackgroundAgent, noteSentBack, noteStop } from './background.ts';
import { qwenCapabilities } from './capabilities.ts';
import { readResult } from './output.ts';
import { findQwenParent } from './parent.ts';
import { qwenMcpToolName, qwenTools } from './tools.ts';
import { widenSearch } from './workspace.ts';
import { foldersOfAgent, watchWorktrees } from './worktrees.ts';

/** A call's files, for an agent that works in one of these folders. */
function filesIn(folders: string[], { name, input }: Tool, env: NodeJS.ProcessEnv): ToolFile[] {
  const files = folders.flatMap((cwd) => widenSearch(describeTool(qwenTools, name, input, cwd), cwd, env));
  return [...new Map(files.map((file) => [`${file.op} ${file.path}`, file])).values()];
}

export const qwenCodec = claudeLikeCodec({
  host: 'qwen',
  tools: qwenTools,
  readResult,
  findParent: findQwenParent,
  watch: (event, native, memos) => (event === 'stop' ? noteStop(native, memos) : watchWorktrees(event, native, memos)),

  skips(name, native) {
    const isToolResult = name === 'prompt/submit' && native.prompt === '' && !('submitted_prompt' in native);
    return isToolResult ? 'Qwen Code raises UserPromptSubmit for the results of tools too.' : undefined;
  },

  amend(call, { env, memos }) {
    const { event } = call;
    const { native } = event;
    if (event.name === 'prompt/submit') {
      // Some of the person's prompts lack `submitted_prompt` too, so that alone tells nothing.
      if (takeContinuation('qwen', event.prompt, native, memos) && !native.submitted_prompt) event.synthetic = true;
    }
    if (mayBeBackgroundAgent(native, memos)) {
      call.actor = unavailable("This may be one of Qwen Code's own background agents, which have no id.");
    }
    const folders = foldersOfAgent(native, memos);
    if (folders.length === 1) call.cwd = event.cwd = folders[0]!;
    if (!('tool' in event)) return call;
    const { name, input } = event.tool;
    event.tool.files = folders.length > 0 ? filesIn(folders, event.tool, env) : widenSearch(event.tool, event.cwd, env);
    if (event.tool.kind === 'shell') event.cwd = resolve(event.cwd, textOf(input.directory));
    if (native.hook_event_name === 'PostToolUseFailure') {
      call.support = { ...qwenCapabilities.events['tool/after']!, rewrite: false };
    }
    return { ...call, join: hookJoin(env, name, false) };
  },

  answered(call, outcome, memos) {
    noteContinuation('qwen', call, outcome, memos);
    if (call.event.name === 'stop' && outcome.decision?.kind === 'continue') noteSentBack(call.event.native, memos);
  },
  encode: encodeAnswer,

  // A call holds no id, so it is known by its process, its tool and its arguments.
  identifyCaller: ({ server, tool, hostPid }) => processJoin(hostPid, qwenMcpToolName('', server, tool), false),
  disableHint: (plugin) => `run "qwen extensions disable ${plugin}".`,
});
