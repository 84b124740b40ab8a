import { spawnSync } from 'node:child_process';
import { expect, test } from '@rstest/core';
import { hookLine } from './hook-line.ts';

const command = () => ({ program: 'bash', flags: [], file: 'hook.sh', args: [] });
const plan = { manifest: { plugin: { name: 'guard' } }, hookCommand: command, clientCommand: command };

test.each([undefined, 'Ask a friend.'])('a guard that cannot start denies, and ends with its code: %s', (advice) => {
  const line = hookLine({ blocks: true }, plan, { root: 'ROOT', advice });
  const { status, stderr } = spawnSync('/bin/sh', ['-c', line], { env: { ROOT: '/no/such/folder' }, encoding: 'utf8' });
  expect(status).toBe(2);
  expect(stderr).toMatch(/^The guard plugin could not start\./);
  expect(stderr.endsWith(`${advice ?? 'start a new session.'} (AB2013)\n`)).toBe(true);
  // PowerShell reads all between these two as one string.
  expect(line.split("'")[2]).toMatch(/^ >\$null; /);
});
