import type { ProgressListener } from '../document/decode.ts';
import { type AgentDocument, elementName, invalidArguments } from '../document/nodes.ts';
import type { McpRequest } from './codec.ts';
import { anonymous, type Identity } from '../identity/identity.ts';
import { log, messageOf } from '../platform/log.ts';
import type { Manifest, McpRoute } from '../manifest/manifest.ts';
import { type Caller, findCaller } from './caller.ts';
import type { Pipeline, RouteRunner } from './runner.ts';
import type { AskPerson } from '../document/question.ts';

export interface CallRequest {
  route: McpRoute;
  request: McpRequest;
  /** For a caller whose own directory is not known. */
  cwd: string;
  onProgress?: ProgressListener;
  askPerson?: AskPerson | undefined;
}

/** How a caller ends its own call. */
export const callerReasons = { cancelled: 'The caller cancelled it.', gone: 'The caller went away.' };

const hookOnlyTypes = new Set(['deny', 'ask', 'allow', 'rewrite', 'continue']);

export function findRoute({ servers, cli }: Manifest, { server, kind, tool }: McpRequest): McpRoute | undefined {
  if (kind === 'cli') return cli?.find(({ name }) => name === tool);
  return servers.find(({ name }) => name === server)?.[`${kind ?? 'tool'}s`].find(({ name }) => name === tool);
}

/** Runs an MCP route as its caller. It never rejects: a failure is a document that holds an error. */
export async function answerCall(pipeline: Pipeline, call: CallRequest): Promise<AgentDocument> {
  const { route, request } = call;
  try {
    const {
      identity,
      cwd = call.cwd,
      transcript,
    }: Caller = request.kind === 'cli' ? { identity: shellCaller() } : findCaller(pipeline, request);
    const runner = pipeline.open({ ...identity, host: pipeline.codec.name, cwd, transcript });
    return await renderCall(runner, call);
  } catch (error) {
    const cause = messageOf(error);
    log(`${isCallersDoing(cause) ? 'unserved' : 'error'} ${route.file}: ${cause}`);
    return [{ type: 'error', text: `${route.name} failed: ${cause}` }];
  }
}

/** A shell's variables may have come down from any agent, so they are no proof of one. */
export function shellCaller(): Identity {
  return anonymous('A shell does not say who runs a command.');
}

export async function renderCall(
  runner: RouteRunner,
  { route, request, onProgress, askPerson }: Omit<CallRequest, 'cwd'>,
): Promise<AgentDocument> {
  const document = await runner.render(route, {
    input: request.input,
    askPerson: request.kind ? undefined : askPerson,
    onProgress: (progress) => progress.refusal || onProgress?.(progress),
  });
  const misplaced = document.find(({ type }) => hookOnlyTypes.has(type));
  if (misplaced)
    throw new Error(
      `${elementName(misplaced)} has no meaning in a ${request.kind === 'cli' ? 'CLI route' : (request.kind ?? 'tool')}. Fail with <Agent.Error>.`,
    );
  return 'outputSchema' in route && route.outputSchema ? await checkOutput(document, route, runner) : document;
}

/** Only a route's own fault is an "error" in the log, which `doctor` asks its author to correct. */
function isCallersDoing(cause: string): boolean {
  return cause.startsWith(invalidArguments) || Object.values(callerReasons).includes(cause);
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
