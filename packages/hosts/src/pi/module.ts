import type { Outcome } from '@agent-bundle/runtime/host';
import { type Fields, fieldsOf, listOf } from '../common/fields.ts';
import type { LoadedPlugin } from '../common/module.ts';
import type { Context, CustomMessage, Handler, Pi, PiData, Result } from './api.ts';

/** Fields that hold the whole conversation, or are no data. Routes can read the session's file. */
const unsent = new Set(['context', 'messages', 'entries', 'branchEntries', 'preparation', 'signal']);

/** The extension that Pi loads. Pi calls it once for each session, and does not start if it throws. */
export default (plugin: LoadedPlugin<PiData>) =>
  (pi: Pi): void => {
    const handlers = handlersOf(plugin, pi);
    const refusals = registerServers(plugin, pi);
    pi.on('session_start', (_event, ctx) => {
      plugin.connect(ctx.cwd);
      for (const refusal of refusals) show(ctx, refusal);
    });
    for (const name of plugin.data.events) pi.on(name, handlers(name));
  };

/** Returns why Pi refused any, such as for a name that another extension has taken. */
function registerServers({ name: plugin, data }: LoadedPlugin<PiData>, pi: Pi): string[] {
  return Object.entries(data.mcpServers ?? {}).flatMap(([name, config]) => {
    try {
      pi.registerMcpServer(name, config);
      return [];
    } catch (error) {
      return [`The ${plugin} plugin has no tools of "${name}". ${String(error)}`];
    }
  });
}

function handlersOf(plugin: LoadedPlugin<PiData>, pi: Pi): (name: string) => Handler {
  const messageOf = (content: string): CustomMessage => ({ customType: plugin.name, content, display: false });
  const wake = (prompt: string): void => pi.sendUserMessage(prompt, { deliverAs: 'followUp' });
  // Pi does not say whether it has tried to stop before in this run.
  let hasStopped = false;
  if (plugin.hears('agent_before_settle')) pi.on('agent_settled', () => void (hasStopped = false));

  /** Runs the hooks, and passes on what they say to the person and the model. */
  async function raise(name: string, event: Fields, ctx: Context, own?: Fields): Promise<Outcome> {
    const { cwd, sessionManager: session } = ctx;
    const payload: Fields = {
      cwd,
      session_id: session.getSessionId(),
      session_file: session.getSessionFile(),
      context_window: ctx.model?.contextWindow,
      ...own,
    };
    for (const key in event) if (!unsent.has(key)) payload[key] = event[key];
    // An interrupted call's result stays in the conversation, so its routes must still run.
    const signal = name === 'tool_call' ? ctx.signal : undefined;
    const outcome = await plugin.raise(name, payload, {
      cwd,
      tool: event.toolName as string | undefined,
      signal,
      wake,
    });
    const { message, context, decision } = outcome;
    if (message && !signal?.aborted) show(ctx, message);
    if (context && !(name === 'input' && decision)) {
      // Never part of a result, which inside `codemode` goes to a script. Neither way starts a turn.
      const followsPrompt = name === 'input' && !event.streamingBehavior;
      attempt(() =>
        pi.sendMessage(messageOf(context), followsPrompt ? { deliverAs: 'nextTurn' } : { triggerTurn: false }),
      );
    }
    return outcome;
  }

  const handlers: Record<string, Handler> = {
    async session_start(event, ctx) {
      const history = ctx.sessionManager.getBranch().some(({ type }) => type === 'message');
      await raise('session_start', event, ctx, { has_history: history });
    },

    async input(event, ctx) {
      const { decision } = await raise('input', event, ctx);
      if (!decision) return;
      // Pi drops the prompt without a word.
      show(ctx, decision.reason, 'error');
      return { action: 'handled' };
    },

    async tool_call(event, ctx) {
      const { decision, input } = await raise('tool_call', event, ctx);
      if (decision?.kind === 'deny') return { block: true, reason: decision.reason };
      if (decision?.kind === 'ask') {
        if (!ctx.hasUI) return { block: true, reason: `${decision.reason}\nNobody is there to approve this call.` };
        const title = `${plugin.name}: allow ${String(event.toolName)} ${JSON.stringify(input ?? event.input)}?`;
        const isApproved = await ctx.ui.confirm(title, decision.reason, { signal: ctx.signal });
        if (!isApproved) return { block: true, reason: `${decision.reason}\nThe person did not approve this call.` };
      }
      if (input) refill(fieldsOf(event.input), input);
    },

    async tool_result(event, ctx) {
      const { output } = await raise('tool_result', event, ctx);
      if (output !== undefined) return { content: [{ type: 'text', text: output }] };
    },

    async agent_before_settle(event, ctx) {
      const messages = listOf(fieldsOf(event.context).llmMessages).map(fieldsOf);
      const own = {
        continued: hasStopped,
        last_content: messages.findLast(({ role }) => role === 'assistant')?.content,
      };
      hasStopped = true;
      const { decision } = await raise('agent_before_settle', event, ctx, own);
      if (decision?.kind !== 'continue') return;
      const earlier = listOf(event.entries) as Required<Result>['entries'];
      return { entries: [...earlier, { type: 'custom_message', ...messageOf(decision.reason) }], continue: true };
    },
  };
  return (name) => handlers[name] ?? (async (event, ctx) => void (await raise(name, event, ctx)));
}

/** Pi runs the object that it handed out, and never looks at a new one. */
function refill(input: Fields, fields: Fields): void {
  for (const key of Object.keys(input)) delete input[key];
  Object.defineProperties(input, Object.getOwnPropertyDescriptors(fields));
}

function show(ctx: Context, text: string, level: 'warning' | 'error' = 'warning'): void {
  attempt(() => (ctx.hasUI ? ctx.ui.notify(text, level) : console.error(text)));
}

/** Pi's API throws once its session has been replaced. After a throw Pi would send the prompt, or show the real result. */
function attempt(effect: () => void): void {
  try {
    effect();
  } catch {
    // There is nobody left to tell.
  }
}
