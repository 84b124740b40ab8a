import type { HostProgram } from '../installer.ts';

interface Reply {
  id?: number;
  result?: unknown;
  error?: { message: string };
}

const requestId = 2;

function findReply(stdout: string): Reply | undefined {
  const lines = stdout.split('\n').slice(0, -1);
  return lines
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line) as Reply)
    .find(({ id }) => id === requestId);
}

/** Makes one request of `codex app-server`, which knows things that no other Codex command prints. */
export async function askAppServer<Result>(codex: HostProgram, method: string, params: object): Promise<Result> {
  const messages = [
    { id: 1, method: 'initialize', params: { clientInfo: { name: 'agent-bundle', version: '0' } } },
    { method: 'initialized' },
    { id: requestId, method, params },
  ];
  const input = messages.map((message) => `${JSON.stringify(message)}\n`).join('');
  // It exits without answering once its input ends.
  const reply = findReply(await codex.run(['app-server'], { input, until: (stdout) => Boolean(findReply(stdout)) }));
  if (!reply || reply.error)
    throw new Error(`Codex did not answer ${method}: ${reply?.error?.message ?? 'it exited.'}`);
  return reply.result as Result;
}
