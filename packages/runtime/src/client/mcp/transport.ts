import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { ErrorCode, type JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';
import { maxPayloadBytes } from '../../manifest/limits.ts';

/** A host counts the rest of the chunk in which a message ends, and the start of the next message may be in it. */
const chunkBytes = 65_536;

/** Standard input and output. Every message passes here, so that none can hang the host or break the connection. */
export class GuardedTransport extends StdioServerTransport {
  /** The revision of MCP that was agreed. */
  revision = '';
  readonly #maxBytes: number;

  constructor(hostLimit: number) {
    super(process.stdin, process.stdout, { maxBufferSize: maxPayloadBytes });
    this.#maxBytes = hostLimit - chunkBytes;
  }

  override async send(message: JSONRPCMessage): Promise<void> {
    if ('result' in message && message.result.serverInfo) this.revision = String(message.result.protocolVersion);
    let json = wellFormedJson(message);
    const bytes = Buffer.byteLength(json);
    if (bytes > this.#maxBytes) json = wellFormedJson(standInFor(message, bytes, this.#maxBytes));
    await new Promise((resolve) => process.stdout.write(`${json}\n`, resolve));
  }
}

/** Codex cannot parse half a surrogate pair, and then waits for ever. Those are the only surrogates that JSON escapes. */
function wellFormedJson(message: JSONRPCMessage): string {
  const json = JSON.stringify(message);
  if (!json.includes('\\ud')) return json;
  return json.replace(/\\(\\|ud[89a-f]..)/g, (escape) => (escape === '\\\\' ? escape : '\uFFFD'));
}

function standInFor(message: JSONRPCMessage, bytes: number, maxBytes: number): JSONRPCMessage {
  const [size, limit] = [bytes, maxBytes].map((count) => count.toLocaleString('en'));
  const reason = `The answer was not sent: it has ${size} bytes, and this host takes ${limit}.`;
  if ('error' in message) {
    const { code, message: text } = message.error;
    return { ...message, error: { code, message: `${reason} It began: ${text.slice(0, 1000)}` } };
  }
  // Of requests and notifications only progress can be large.
  if (!('result' in message)) return { ...message, params: { ...message.params, message: reason } };
  const { jsonrpc, id, result } = message;
  if (!Array.isArray(result.content)) return { jsonrpc, id, error: { code: ErrorCode.InternalError, message: reason } };
  const failure = result.isError && String(result.content[0]?.text ?? '').slice(0, 1000);
  const text = `${reason} ${failure === undefined ? 'The tool did run. Ask for less at a time.' : `The tool failed: ${failure}`}`;
  return { jsonrpc, id, result: { isError: true, content: [{ type: 'text', text }] } };
}
