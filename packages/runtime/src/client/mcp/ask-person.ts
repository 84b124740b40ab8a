import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { ElicitRequestFormParams, ElicitResultSchema } from '@modelcontextprotocol/sdk/types.js';
import type { AskPerson } from '../../document/question.ts';
import { messageOf } from '../../platform/log.ts';

const firstRevisionWithLists = '2025-11-25';
/** The route's own deadline ends a question. */
const longestTimerMs = 2 ** 31 - 1;

interface Client {
  server: Server;
  revision: string;
  /** Passed in, so that this file's bundle needs no second copy of the SDK. */
  resultSchema: typeof ElicitResultSchema;
}

const pinged = new WeakSet<Server>();

/** Puts questions to a server's client. When `signal` aborts, it has the client close the forms that are still open. */
export function askThroughClient({ server, revision, resultSchema }: Client, signal: AbortSignal): AskPerson {
  return async ({ message, form, formWithoutLists }) => {
    if (!server.getClientCapabilities()?.elicitation?.form) {
      return { action: 'unavailable', reason: 'This host cannot show a form to the person.' };
    }
    // A client on MCP's own SDK ignores the cancel of request 0, so a ping takes that number.
    if (!pinged.has(server)) server.ping().catch(() => {});
    pinged.add(server);
    const requestedSchema = revision >= firstRevisionWithLists ? form : formWithoutLists;
    const params = { message, requestedSchema } as ElicitRequestFormParams;
    // The SDK would cancel a request that is long answered.
    const open = new AbortController();
    const close = (): void => open.abort('The call has ended.');
    signal.addEventListener('abort', close);
    try {
      const options = { signal: open.signal, timeout: longestTimerMs };
      return await server.request({ method: 'elicitation/create', params }, resultSchema, options);
    } catch (error) {
      return { action: 'unavailable', reason: `The host could not ask the person: ${messageOf(error)}` };
    } finally {
      signal.removeEventListener('abort', close);
    }
  };
}
