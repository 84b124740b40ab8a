import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from '@rstest/core';
import { collectDiagnostics, formatDiagnostic } from './diagnostics.ts';
import { findSqlite } from './storage.ts';

test.each([
  ['is not installed', 'other', /AB1031 .*package.json.*it is not installed.*npm install better-sqlite3@12/s],
  ['has no binary', 'better-sqlite3', /AB1031 .*package.json.*install script has not run.*approve-builds/s],
])('a better-sqlite3 that %s is an error that says how to get it', (_state, installed, diagnostic) => {
  const modules = mkdtempSync(join(tmpdir(), 'modules-'));
  onTestFinished(() => rmSync(modules, { recursive: true }));
  mkdirSync(join(modules, installed));
  const { diagnostics, report } = collectDiagnostics();
  expect(findSqlite(report, [modules])).toBeUndefined();
  expect(diagnostics.map(formatDiagnostic)).toEqual([expect.stringMatching(diagnostic)]);
});
