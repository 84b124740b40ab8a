import { anonymous, type Identity } from '../context/identity.ts';
import type { ProgressListener } from '../document/decode.ts';
import { type AgentDocument, elementName } from '../document/nodes.ts';
import type { HookCall, McpRequest } from '../host.ts';
import { log, messageOf } from '../log.ts';
import type { Manifest, McpRoute } from '../manifest.ts';
import type { Memos } from '../memos.ts';
import type { Answerer } from './hook.ts';
import type { RouteRunner } from './runner.ts';

interface Caller {
  identity: Identity;
  cwd?: string;
}

export interface CallRequest {
  route: McpRoute;
  request: McpRequest;
  /** For a caller whose own directory is not known. */
  cwd: string;
  onProgress?: ProgressListener;
}

const hookOnlyTypes = new Set(['deny', 'ask', 'allow', 'rewrite', 'continue']);

export function findRoute({ servers }: Manifest, { server, kind, tool }: McpRequest): McpRoute | undefined {
  return servers.find(({ name }) => name === server)?.[`${kind ?? 'tool'}s`].find(({ name }) => name === tool);
}

/** Records who is about to call one of our tools, for hosts whose MCP requests do not say. */
export function noteCaller(memos: Memos, host: string, { joinKey, session, actor }: HookCall, cwd: string): void {
  if (joinKey) memos.set(`caller:${host}:${joinKey}`, { identity: { session, actor }, cwd } satisfies Caller);
}

function findCaller({ codec, memos }: Answerer, request: McpRequest): Caller {
  if (request.kind === 'prompt' || (request.kind && !codec.capabilities.mcp.resourceTool)) {
    return { identity: anonymous(`Hosts do not say who asks for a ${request.kind}.`) };
  }
  const caller = codec.identifyCaller(request);
  if (!('joinKey' in caller)) return caller;
  const key = `caller:${codec.name}:${caller.joinKey}`;
  const noted = memos.get<Caller>(key);
  if (!noted) return { identity: anonymous('No hook announced this call.') };
  if (!caller.shared) memos.delete(key);
  return noted;
}

/** Runs an MCP route as its caller. It never rejects: a failure is a document that holds an error. */
export async function answerCall(answerer: Answerer, call: CallRequest): Promise<AgentDocument> {
  const { route, request, onProgress } = call;
  try {
    const { identity, cwd = call.cwd } = findCaller(answerer, request);
    const runner = answerer.open({ ...identity, host: answerer.codec.name, cwd });
    const document = await runner.render(route, { input: request.input, onProgress });
    const misplaced = document.find(({ type }) => hookOnlyTypes.has(type));
    if (misplaced)
      throw new Error(
        `${elementName(misplaced)} has no meaning in a ${request.kind ?? 'tool'}. Fail with <Agent.Error>.`,
      );
    return 'outputSchema' in route && route.outputSchema ? await checkOutput(document, route, runner) : document;
  } catch (error) {
    log(`error ${route.file}: ${messageOf(error)}`);
    return [{ type: 'error', text: `${route.name} failed: ${messageOf(error)}` }];
  }
}

/** The schema is the author's code, so it runs in the renderer. What it makes of the value is what the caller gets. */
async function checkOutput(document: AgentDocument, route: McpRoute, runner: RouteRunner): Promise<AgentDocument> {
  if (document.some(({ type }) => type === 'error')) return document;
  const index = document.findLastIndex(({ type }) => type === 'result');
  const result = document[index];
  if (result?.type !== 'result') throw new Error('It has an outputSchema, but gave no <Agent.Result value={…}>.');
  const checked = await runner.render({ ...route, kind: 'output', providers: [] }, { input: result.value });
  return document.toSpliced(index, 1, ...checked);
}
