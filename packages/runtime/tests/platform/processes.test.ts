import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from '@rstest/core';
import { asidePrefix, restoreVariables } from '../../src/platform/aside.ts';
import { keepSecret, messageOf } from '../../src/platform/log.ts';
import { killGroup } from '../../src/platform/groups.ts';
import { ancestorWithout, identifyProcess } from '../../src/platform/processes.ts';

test('a process is known until its group is killed, along with what it started', async () => {
  const child = spawn('sh', ['-c', 'sleep 60 & echo marked; wait'], { detached: true });
  await once(child.stdout, 'data');
  const seen = { identity: identifyProcess(child.pid), ancestor: ancestorWithout(['echo marked'], child.pid) };

  killGroup(child.pid);
  // The pipe closes only when `sleep` has gone too.
  await once(child, 'close');
  expect(seen).toEqual({ identity: expect.any(String), ancestor: process.pid });
  expect(identifyProcess(child.pid)).toBeUndefined();
});

test('a variable that travelled aside gets its name back, and an empty one was never set', () => {
  const env = { [`${asidePrefix}A`]: 'theirs', A: 'ours', [`${asidePrefix}B`]: '', B: 'ours', C: 'kept' };
  expect(restoreVariables(env)).toEqual({ A: 'theirs', C: 'kept' });
});

test('an error shows no secret: plain, in JSON, in a URL or inside a longer one', () => {
  for (const secret of ['p"w d', 'p"w d-longer', ' ']) keepSecret(secret);
  const error = new Error('p"w d, p\\"w d, p%22w%20d, p"w d-longer and more');
  expect(messageOf(error)).toBe('[secret], [secret], [secret], [secret] and more');
});
