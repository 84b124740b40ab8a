import { execFileSync, spawn } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from '@rstest/core';
import { readInput } from '../../src/platform/standard-streams.ts';

test.skipIf(process.platform === 'win32').each([
  [1_000_000, 600_000],
  [600_000, undefined],
])('a pipe that does not wait is read to its end, under a limit of %i', (limit, length) => {
  const folder = mkdtempSync(join(tmpdir(), 'ab-pipe-'));
  const pipe = join(folder, 'pipe');
  execFileSync('mkfifo', [pipe]);
  const reader = openSync(pipe, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(pipe, 'w');
  onTestFinished(() => void (closeSync(reader), rmSync(folder, { recursive: true })));
  spawn('head', ['-c', '600000', '/dev/zero'], { stdio: ['ignore', writer, 'ignore'] });
  closeSync(writer);
  expect(readInput(limit, reader)?.length).toBe(length);
});
