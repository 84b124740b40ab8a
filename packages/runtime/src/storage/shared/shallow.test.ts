import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@rstest/core';
import { repositoryName } from './repository.ts';

test('a shallow clone of a local remote is refused, instead of getting a store of its own', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'ab-shallow-'));
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], {
      cwd,
      stdio: 'pipe',
    });
  git('init', 'origin');
  for (const message of ['One', 'Two']) git('-C', 'origin', 'commit', '--allow-empty', '-m', message);
  git('clone', '--depth=1', `file://${cwd}/origin`, 'clone');
  expect(() => repositoryName(join(cwd, 'clone/.git'))).toThrow('Set storeId');
  rmSync(cwd, { recursive: true });
});
