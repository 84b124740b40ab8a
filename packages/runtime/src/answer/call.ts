import { anonymous, type Identity } from '../context/identity.ts';
import type { ProgressListener } from '../document/decode.ts';
import { type AgentDocument, elementName } from '../document/nodes.ts';
import type { HookCall, McpRequest } from '../host.ts';
import { log, messageOf } from '../log.ts';
import type { Manifest, ToolRoute } from '../manifest.ts';
import type { Memos } from '../memos.ts';
import type { Answerer } from './hook.ts';

interface Caller {
  identity: Identity;
  cwd?: string;
}

export interface CallRequest {
  route: ToolRoute;
  request: McpRequest;
  /** For a caller whose own directory is not known. */
  cwd: string;
  onProgress?: ProgressListener;
}

const hookOnlyTypes = new Set(['deny', 'ask', 'allow', 'rewrite', 'continue']);

export function findTool({ servers }: Manifest, { server, tool }: McpRequest): ToolRoute | undefined {
  return servers.find(({ name }) => name === server)?.tools.find(({ name }) => name === tool);
}

/** Records who is about to call one of our tools, for hosts whose MCP requests do not say. */
export function noteCaller(memos: Memos, host: string, { joinKey, session, actor }: HookCall, cwd: string): void {
  if (joinKey) memos.set(`caller:${host}:${joinKey}`, { identity: { session, actor }, cwd } satisfies Caller);
}

function findCaller({ codec, memos }: Answerer, request: McpRequest): Caller {
  const caller = codec.identifyCaller(request);
  if (!('joinKey' in caller)) return caller;
  const key = `caller:${codec.name}:${caller.joinKey}`;
  const noted = memos.get<Caller>(key);
  if (!noted) return { identity: anonymous('No hook announced this call.') };
  if (!caller.shared) memos.delete(key);
  return noted;
}

/** Runs an MCP tool as its caller. It never rejects: a failure is a document that holds an error. */
export async function answerCall(answerer: Answerer, call: CallRequest): Promise<AgentDocument> {
  const { route, request, onProgress } = call;
  try {
    const { identity, cwd = call.cwd } = findCaller(answerer, request);
    const runner = answerer.open({ ...identity, host: answerer.codec.name, cwd });
    const document = await runner.render(route, { input: request.input, onProgress });
    const misplaced = document.find(({ type }) => hookOnlyTypes.has(type));
    if (misplaced) throw new Error(`${elementName(misplaced)} has no meaning in a tool. Fail with <Agent.Error>.`);
    return document;
  } catch (error) {
    log(`error ${route.file}: ${messageOf(error)}`);
    return [{ type: 'error', text: `${route.name} failed: ${messageOf(error)}` }];
  }
}
