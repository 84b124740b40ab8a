import { open } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Fields, fieldsOf, jsonLines, textOf } from '../common/fields.ts';

const tailBytes = 4 * 2 ** 20;
const [pauseMs, longestWaitMs] = [20, 2000];

/** What the root agent said before a stop event. The transcript is written in batches, so this waits for that event's own entry. */
export async function readLastMessage({ transcriptPath, timestamp }: Fields): Promise<string> {
  const isThisStop = ({ type, data }: Fields): boolean =>
    type === 'hook.start' &&
    fieldsOf(data).hookType === 'agentStop' &&
    fieldsOf(fieldsOf(data).input).timestamp === timestamp;
  const deadline = Date.now() + longestWaitMs;
  while (transcriptPath && Date.now() < deadline) {
    const entries = await lastEntries(textOf(transcriptPath)).catch(() => []);
    const stop = entries.findLastIndex(isThisStop);
    if (stop >= 0) {
      const said = entries.slice(0, stop).findLast(({ type, agentId }) => type === 'assistant.message' && !agentId);
      return textOf(fieldsOf(said?.data).content);
    }
    await sleep(pauseMs);
  }
  return '';
}

async function lastEntries(path: string): Promise<Fields[]> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const start = Math.max(0, size - tailBytes);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(size - start), { position: start });
    const lines = buffer.toString('utf8', 0, bytesRead).split('\n');
    const whole = lines.slice(start > 0 ? 1 : 0, -1);
    return jsonLines(`${whole.filter((line) => /"assistant\.message"|"agentStop"/.test(line)).join('\n')}\n`);
  } finally {
    await file.close();
  }
}
