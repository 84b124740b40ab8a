import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from '@rstest/core';
import { argumentsOfProcess, keepsArgumentsWhole, windowsWords } from '../../src/platform/process-arguments.ts';

test("another process's arguments are read", async () => {
  const child = spawn(process.execPath, ['-e', 'console.log();process.stdin.resume()', 'My Docs']);
  onTestFinished(() => void child.kill());
  await once(child.stdout, 'data');
  expect(argumentsOfProcess(child.pid)).toContain(keepsArgumentsWhole ? 'My Docs' : 'Docs');
  expect(argumentsOfProcess(NaN)).toEqual([]);
});

test.each([
  [String.raw`"C:\Program Files\node.exe"  a\b`, [String.raw`C:\Program Files\node.exe`, String.raw`a\b`]],
  [String.raw`--add-dir="C:\My Docs\\" \\server\share`, ['--add-dir=C:\\My Docs\\', String.raw`\\server\share`]],
  [String.raw`a\\\"b "" "c\" d" "e f`, [String.raw`a\"b`, '', 'c" d', 'e f']],
])('Windows splits %s', (line, words) => {
  expect(windowsWords(line)).toEqual(words);
});
