// The script that stands in for Pi at the second level of tests. It has a person, who approves whatever is asked.
import { isDeepStrictEqual } from 'node:util';
import type { Outcome } from '@agent-bundle/runtime/host';
import { contentText, type Fields, textOf } from '../common/fields.ts';
import { playModule } from '../common/module-player.ts';
import type { Context, Handler, Pi, Result } from './api.ts';

await playModule<(pi: Pi) => void>(async (extension, type, payload) => {
  const { cwd, session_id, session_file, has_history, continued, last_content, ...fields } = payload;
  const seen: Outcome = {};
  const handlers: [string, Handler][] = [];
  let error = '';
  extension({
    on: (name, handler) => void handlers.push([name, handler]),
    sendMessage: ({ content }) => void (seen.context = content),
    sendUserMessage() {},
    registerMcpServer() {},
  });
  const ctx: Context = {
    cwd: textOf(cwd) || process.cwd(),
    hasUI: true,
    sessionManager: {
      getSessionId: () => textOf(session_id),
      getSessionFile: () => session_file as string | undefined,
      getBranch: () => (has_history ? [{ type: 'message' }] : []),
    },
    ui: {
      confirm: async (_title, reason) => Boolean((seen.decision = { kind: 'ask', reason })),
      notify: (text, level) => void (level === 'error' ? (error = text) : (seen.message = text)),
    },
  };

  const context = { llmMessages: [{ role: 'assistant', content: last_content }] };
  const event: Fields = { ...structuredClone(fields), type, context };
  // The module counts stops itself, and each player is a new process. A field of the event stands for its count.
  if (continued) event.continued = true;
  const result: Result = {};
  for (const [name, handler] of handlers) if (name === type) Object.assign(result, await handler(event, ctx));

  if (result.block || result.action) seen.decision = { kind: 'deny', reason: result.reason ?? error };
  if (result.continue) seen.decision = { kind: 'continue', reason: result.entries!.at(-1)!.content };
  if (result.content) seen.output = contentText(result.content);
  if (!isDeepStrictEqual(event.input, fields.input)) seen.input = event.input as Fields;
  return seen;
});
