import { type Fields, fieldsOf, jsonLines, textOf } from '../common/fields.ts';
import type { HostProgram } from '../installer.ts';

const requestId = 2;

function findReply(stdout: string): Fields | undefined {
  return jsonLines(stdout).find(({ id }) => id === requestId);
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
  if (reply && !reply.error) return reply.result as Result;
  throw new Error(`Codex did not answer ${method}: ${textOf(fieldsOf(reply?.error).message) || 'it exited.'}`);
}
