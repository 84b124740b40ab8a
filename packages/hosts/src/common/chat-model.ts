import { type MessageContent, type ModelProtocol, type ModelRequest, scriptedTask, textsOf } from '../driver.ts';

export interface ChatBody {
  messages: { role: string; content?: MessageContent | null; tool_call_id?: string }[];
  /** A `custom` tool takes plain text. */
  tools?: { function?: { name: string }; custom?: { name: string } }[];
  stream?: boolean;
}

/** What differs among the hosts that speak OpenAI's Chat Completions. */
export interface ChatDialect extends Pick<ModelProtocol, 'use' | 'delegate'> {
  /** Whether a request that offers tools is the host's own, such as for a compacted history. */
  isSummary?(request: Pick<ModelRequest, 'texts' | 'tools'>): boolean;
}

/** The base URL to give a host. Its name in the path tells it from the other hosts of this protocol. */
export function chatUrl(modelUrl: string, host: string): string {
  return `${modelUrl}/${host}/v1`;
}

/** The model's side of Chat Completions. A subagent is known by its task, which only it gets from a user. */
export function chatModel(host: string, { isSummary, ...dialect }: ChatDialect): ModelProtocol {
  return {
    ...dialect,
    endpoint: new RegExp(`^/${host}/v1/chat/completions`),

    read(body) {
      const { messages, tools: offered = [] } = body as ChatBody;
      const given = messages.filter(({ role }) => role !== 'assistant');
      const textsIn = ({ content }: ChatBody['messages'][number]): string[] => textsOf(content ?? []);
      const [texts, tools] = [given.flatMap(textsIn), offered.map((tool) => (tool.function ?? tool.custom)!.name)];
      const opening = messages.slice(0, messages.findIndex(({ role }) => role === 'assistant') >>> 0);
      const isSubagent = opening.flatMap(textsIn).some((text) => scriptedTask.test(text));
      return {
        from: tools.length === 0 || isSummary?.({ texts, tools }) ? 'summary' : isSubagent ? 'subagent' : 'root',
        texts,
        tools,
        results: new Map(given.map((message) => [message.tool_call_id ?? '', textsIn(message).join('\n')])),
      };
    },

    write(reply, _url, _request, body) {
      const calls = ('calls' in reply ? reply.calls : []).map(({ id, name, input }, index) => {
        const isCustom = (body as ChatBody).tools?.some(({ custom }) => custom?.name === name);
        if (isCustom && typeof input === 'string') return { index, id, type: 'custom', custom: { name, input } };
        const text = typeof input === 'string' ? input : JSON.stringify(input);
        return { index, id, type: 'function', function: { name, arguments: text } };
      });
      const message = { role: 'assistant', ...('say' in reply ? { content: reply.say } : { tool_calls: calls }) };
      const end = { index: 0, finish_reason: 'say' in reply ? 'stop' : 'tool_calls' };
      const used = 'calls' in reply && reply.contextFull ? 990_000 : 1;
      const usage = { prompt_tokens: used, completion_tokens: 1, total_tokens: used + 1 };
      const head = { id: 'scripted', created: 0, model: 'scripted' };
      if (!(body as ChatBody).stream) {
        const whole = { ...head, object: 'chat.completion', choices: [{ ...end, message }], usage };
        return { type: 'application/json', body: JSON.stringify(whole) };
      }
      const chunks = [{ choices: [{ index: 0, delta: message }] }, { choices: [{ ...end, delta: {} }], usage }];
      const events = chunks.map((chunk) => JSON.stringify({ ...head, object: 'chat.completion.chunk', ...chunk }));
      return { type: 'text/event-stream', body: [...events, '[DONE]'].map((data) => `data: ${data}\n\n`).join('') };
    },
  };
}
