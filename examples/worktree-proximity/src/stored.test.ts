import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { importStore, openState } from '@agent-bundle/runtime/state';
import { memoryDriver } from '@agent-bundle/runtime/state/memory';
import { sqliteDriver } from '@agent-bundle/runtime/state/sqlite';
import { expect, onTestFinished, test } from '@rstest/core';
import definition from './state.ts';

// The first release wrote the fixtures. Never write them again: users have such stores.
test("the first release's store, whose commits are all in its log, and its export open whole", async () => {
  const directory = mkdtempSync(join(tmpdir(), 'stored-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  cpSync('tests/fixtures/store', directory, { recursive: true });
  const imported = memoryDriver();
  await importStore(imported, JSON.parse(readFileSync('tests/fixtures/export.json', 'utf8')));

  for (const driver of [sqliteDriver({ directory }), imported]) {
    const topology = openState(definition, driver);
    const { state, revision } = await topology.read();
    expect(revision).toBe(10);
    expect(
      Object.values(state.agents)
        .map(({ host }) => host)
        .sort(),
    ).toEqual(['claude', 'codex']);
    expect(Object.keys(state.overlaps)).toEqual([expect.stringContaining('app.txt')]);
    expect(await topology.changes(0)).toHaveLength(10);
    const removed = await topology.dispatch('removed', { worktrees: Object.keys(state.worktrees) });
    expect(removed).toMatchObject({ revision: 11 });
  }
});
