import { randomUUID } from 'node:crypto';
import type { HostCli, ModelProtocol, ModelRequest, Reply } from '../driver.ts';
import { toCall } from './simulator.ts';

const settings = {
  // With a fixed model, no request goes to the model router.
  model: { name: 'gemini-2.5-flash', disableLoopDetection: true },
  security: { auth: { selectedType: 'gemini-api-key' } },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
};

export const cli: HostCli = {
  package: '@google/gemini-cli',
  entry: 'bundle/gemini.js',
  settings: () => ({ '.gemini/settings.json': JSON.stringify(settings) }),
  env: (modelUrl, key) => ({
    GEMINI_API_KEY: key,
    GOOGLE_GEMINI_BASE_URL: modelUrl,
    GEMINI_CLI_TRUST_WORKSPACE: 'true',
    GEMINI_CLI_NO_RELAUNCH: 'true',
  }),
  session: ({ prompt, permissions, resume }) => [
    `--approval-mode=${permissions === 'allow' ? 'yolo' : 'default'}`,
    ...(resume ? ['--resume=latest'] : []),
    `--prompt=${prompt}`,
  ],
  shown: (stdout, stderr) => stderr + stdout,
};

interface Part {
  text?: string;
  functionResponse?: { id?: string; response: Record<string, unknown> };
}

interface GenerateBody {
  systemInstruction?: { parts: Part[] };
  contents: { role: string; parts: Part[] }[];
  tools?: { functionDeclarations?: { name: string }[] }[];
}

const finishTool = 'complete_task';

function textOf({ text = '', functionResponse }: Part): string {
  if (!functionResponse) return text;
  return Object.values(functionResponse.response)
    .map((value) => (typeof value === 'string' ? value : JSON.stringify(value)))
    .join('\n');
}

function partsOf(reply: Reply, { from }: ModelRequest): object[] {
  if ('calls' in reply) return reply.calls.map(({ id, name, input }) => ({ functionCall: { id, name, args: input } }));
  if (from !== 'subagent') return [{ text: reply.say }];
  return [{ functionCall: { id: randomUUID(), name: finishTool, args: { result: { response: reply.say } } } }];
}

/** The Gemini API, as Gemini CLI uses it. */
export const model: ModelProtocol = {
  endpoint: /:(streamG|g)enerateContent/,

  read(body) {
    const { systemInstruction, contents, tools = [] } = body as GenerateBody;
    const parts = contents.filter(({ role }) => role !== 'model').flatMap((content) => content.parts);
    const names = tools.flatMap(({ functionDeclarations = [] }) => functionDeclarations.map(({ name }) => name));
    return {
      from: names.length === 0 ? 'summary' : names.includes(finishTool) ? 'subagent' : 'root',
      texts: [...(systemInstruction?.parts ?? []), ...parts].map(textOf),
      results: new Map(parts.map((part) => [part.functionResponse?.id ?? '', textOf(part)])),
      tools: names,
    };
  },

  write(reply, url, request) {
    const tokens = 'calls' in reply && reply.contextFull ? 990_000 : 1;
    const json = JSON.stringify({
      candidates: [{ finishReason: 'STOP', content: { role: 'model', parts: partsOf(reply, request) } }],
      usageMetadata: { promptTokenCount: tokens, candidatesTokenCount: 1, totalTokenCount: tokens + 1 },
    });
    return url.includes('alt=sse')
      ? { type: 'text/event-stream', body: `data: ${json}\n\n` }
      : { type: 'application/json', body: json };
  },

  *use(step) {
    return yield [toCall(step)];
  },

  *delegate(subagents) {
    if (subagents.some(({ worktree }) => worktree))
      throw new Error('Gemini CLI cannot give a subagent its own worktree.');
    return yield subagents.map(({ prompt, type = 'generalist' }) => ({
      name: 'invoke_agent',
      input: { agent_name: type, prompt },
    }));
  },
};
