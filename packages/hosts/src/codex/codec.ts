import { fileURLToPath } from 'node:url';
import { hostPidVariable, unavailable } from '@agent-bundle/runtime/host';
import { claudeLikeCodec } from '../common/codec.ts';
import { contentText, fieldsOf, textOf } from '../common/fields.ts';
import { encodeAnswer, supportUnderNoise } from './answer.ts';
import { codexCapabilities, sandboxStateMeta } from './capabilities.ts';
import { findCodexParent, identifyThread } from './threads.ts';
import { codexTools } from './tools.ts';

export const codexCodec = claudeLikeCodec({
  host: 'codex',
  tools: codexTools,
  findParent: findCodexParent,
  // A command's exit code is not reported, and other tools raise this event only when they succeed.
  readResult: ({ tool_response: response }, { kind }) => ({
    ok: kind === 'shell' ? undefined : true,
    output: contentText(fieldsOf(response).content ?? response),
  }),
  // A subagent's prompt comes from its parent.
  isSynthetic: (_prompt, native) => Boolean(native.agent_id),

  amend(call, { env }) {
    const { native } = call.event;
    call.support = supportUnderNoise(call.event, env);
    const pid = env[hostPidVariable];
    if (!pid || native.tool_name !== codexCapabilities.mcp.resourceTool) return call;
    // A read holds only its URI, which two agents of one session may ask for at once.
    const actor = unavailable('Codex does not say which agent reads a resource.');
    return { ...call, actor, join: { key: `${pid}:${textOf(fieldsOf(native.tool_input).uri)}`, shared: true } };
  },

  encode: encodeAnswer,

  identifyCaller({ kind, input, meta, hostPid }) {
    if (kind === 'resource') return { key: `${hostPid}:${textOf(fieldsOf(input).uri)}`, shared: true };
    const directory = textOf(fieldsOf(meta[sandboxStateMeta]).sandboxCwd);
    const cwd = directory.startsWith('file:') ? fileURLToPath(directory) : directory;
    return { identity: identifyThread(meta), cwd: cwd || undefined };
  },

  disableHint: (plugin) => `use /plugins in Codex, or run "codex plugin remove ${plugin}@${plugin}-local".`,
});
