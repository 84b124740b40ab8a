import type { HookAnswer } from '../pipeline/codec.ts';

/*
 * One hook's exchange, plain enough for bash builtins. After the handshake:
 *
 *   client  host \0 hook id \0 plugin root \0 directory \0 environment key \0 payload nonce
 *   worker  "env\n", only for a key that it has not seen
 *   client  NAME=value \0 … nonce
 *   worker  "<exit code> <stdout bytes> <stderr bytes>\n" stdout stderr
 *   client  any byte, once the host has the answer
 *
 * The worker also sends a space for each incomplete chunk. Without that, Nagle's algorithm
 * holds back the client's next small write for 40 ms.
 */

export interface ExchangeHeader {
  host: string;
  hookId: string;
  pluginRoot: string;
  cwd: string;
  /** Opaque: equal keys mean equal environments. */
  envKey: string;
}

export const environmentRequest = 'env\n';

/** Holds the id of the host's own process, in the hooks that need it. */
export const hostPidVariable = 'AGENT_BUNDLE_HOST_PID';

/** Holds what the Node client prints for a hook that says nothing, on a host that takes no output for a failure. */
export const silenceVariable = 'AGENT_BUNDLE_SILENCE';

const fields = ['host', 'hookId', 'pluginRoot', 'cwd', 'envKey'] as const;

export function formatHeader(header: ExchangeHeader): string {
  return fields.map((field) => `${header[field]}\0`).join('');
}

export function parseHeader(message: Buffer): { header: ExchangeHeader; length: number } | undefined {
  const header: Partial<ExchangeHeader> = {};
  let length = 0;
  for (const field of fields) {
    const end = message.indexOf(0, length);
    if (end < 0) return undefined;
    header[field] = message.toString(field === 'envKey' ? 'latin1' : 'utf8', length, end);
    length = end + 1;
  }
  return { header: header as ExchangeHeader, length };
}

export function formatEnvironment(variables: NodeJS.ProcessEnv): string {
  return Object.entries(variables)
    .map(([name, value]) => `${name}=${value}\0`)
    .join('');
}

export function parseEnvironment(message: Buffer): NodeJS.ProcessEnv {
  const pairs = message.toString().matchAll(/([^\0=]+)=([^\0]*)\0/g);
  return Object.fromEntries([...pairs].map(([, name, value]) => [name, value]));
}

export function formatAnswer({ code, stdout, stderr }: HookAnswer): string {
  return `${code} ${Buffer.byteLength(stdout)} ${Buffer.byteLength(stderr)}\n${stdout}${stderr}`;
}

/** Undefined until the whole answer has arrived. */
export function parseAnswer(received: Buffer): HookAnswer | undefined {
  const start = received.indexOf('\n') + 1;
  const [, code, out, err] = /^ *(\d+) (\d+) (\d+)\n/.exec(received.toString('latin1', 0, start)) ?? [];
  const middle = start + Number(out);
  if (!code || received.length < middle + Number(err)) return undefined;
  return {
    code: Number(code),
    stdout: received.toString('utf8', start, middle),
    stderr: received.toString('utf8', middle),
  };
}

/** The same for a waiter, which ends when that process does. */
export const waiterHostVariable = 'AGENT_BUNDLE_WAITER_HOST';
