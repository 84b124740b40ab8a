import { type AgentDocument, joinParagraphs, modelText } from '../../document/nodes.ts';
import type { Identity } from '../../identity/identity.ts';
import type { Manifest } from '../../manifest/manifest.ts';
import { secretVariables } from '../../manifest/settings.ts';
import type { McpRequest } from '../../pipeline/codec.ts';
import { log, messageOf } from '../../platform/log.ts';
import type { SentNotice } from '../../store/notices/handle.ts';
import { createTraceBuffer, type TraceBuffer } from '../../wire/trace-buffer.ts';
import type { TraceEntry } from '../../wire/trace.ts';
import { type AnsweredHook, hookEntries, originOf } from './hook.ts';
import { noticeEntry } from './notices.ts';
import { createScrub, type Scrub } from './scrub.ts';
import { createToolTracker, describeInput } from './tools.ts';

/** A call of one of the plugin's own tools. */
export interface StartedCall extends Pick<Identity, 'actor'> {
  host: string;
  request: McpRequest;
  file: string;
}

/** `env` is the request's packed environment, whose values are kept out of the trace. */
export interface Tracer extends Pick<TraceBuffer, 'attach'> {
  hook(env: string, hook: AnsweredHook): void;
  /** Returns the function to call with its result. */
  call(env: string, call: StartedCall): (document: AgentDocument) => void;
  notice(env: string, host: string, notice: SentNotice): void;
  /** Makes and sends the entries that still wait. */
  drain(): void;
}

/** Long enough for the host to have taken its answer, and too short for a person to notice. */
const delayMs = 50;
const maxScrubs = 64;

/** A request only queues what it saw. Entries are made later, many at a time, and sent in one batch. */
export function createTracer(manifest: Manifest): Tracer {
  const buffer = createTraceBuffer();
  const tools = createToolTracker(manifest, buffer);
  const scrubs = new Map<string, Scrub>();
  const queue: { env: string; describe(scrub: Scrub): TraceEntry[] }[] = [];

  function scrubFor(env: string): Scrub {
    if (!scrubs.has(env)) {
      if (scrubs.size >= maxScrubs) scrubs.clear();
      scrubs.set(env, createScrub(JSON.parse(env) as NodeJS.ProcessEnv, secretVariables(manifest.settings)));
    }
    return scrubs.get(env)!;
  }

  function drain(): void {
    for (const { env, describe } of queue.splice(0)) {
      try {
        describe(scrubFor(env)).forEach(buffer.put);
      } catch (error) {
        log(`A request could not be traced: ${messageOf(error)}`);
      }
    }
    buffer.flush();
  }

  function enqueue(env: string, describe: (scrub: Scrub) => TraceEntry[]): void {
    if (queue.push({ env, describe }) === 1) setTimeout(drain, delayMs);
  }

  return {
    attach: buffer.attach,
    drain,
    hook: (env, hook) => enqueue(env, (scrub) => hookEntries(hook, scrub, tools)),
    notice: (env, host, notice) => enqueue(env, (scrub) => [noticeEntry(notice, host, scrub)]),
    call(env, { host, actor, request, file }) {
      const started = performance.now();
      const at = Date.now();
      const running = (scrub: Scrub): TraceEntry<'tool'> => ({
        ...originOf(host, actor, at),
        kind: 'tool',
        name: `${request.server}/${request.tool}`,
        toolKind: 'mcp',
        state: 'running',
        text: scrub(describeInput(request.input)),
      });
      let begun: TraceEntry<'tool'>;
      enqueue(env, (scrub) => [(begun = tools.begin(running(scrub)))]);
      return (document) => {
        const ms = performance.now() - started;
        const timings = [{ event: 'mcp', ms, routes: [{ file, ms }] }];
        const state = document.some(({ type }) => type === 'error') ? 'failed' : 'done';
        enqueue(env, (scrub) => {
          const output = scrub(joinParagraphs(document.map(modelText)));
          return [tools.end(begun, { timings, state, output })];
        });
      };
    },
  };
}
