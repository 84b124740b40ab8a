import { basename, isAbsolute } from 'node:path';
import type { Waker } from '@agent-bundle/runtime/client';
import { programOfProcess, spawnProgramSync } from '@agent-bundle/runtime/platform';
import { requiredText } from '../common/fields.ts';

const patienceMs = 20_000;

export const wakeCodex: Waker = async (prompt, { native, env, hostPid }) => {
  // An editor brings a Codex of its own, which is not on PATH.
  const own = programOfProcess(hostPid);
  const program = own && isAbsolute(own) && basename(own) === 'codex' ? own : 'codex';
  const args = ['queue', `--thread=${requiredText(native, 'session_id')}`, `--message=${prompt}`];
  const options = { env, encoding: 'utf8', timeout: patienceMs, windowsHide: true } as const;
  const { status, error, stderr } = spawnProgramSync(program, args, options);
  if (status !== 0) throw new Error(`"codex queue" failed: ${error?.message ?? stderr.trim()}`);
};
