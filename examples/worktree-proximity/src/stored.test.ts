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
  const log = readFileSync('tests/fixtures/store/store.sqlite-wal', 'latin1');
  const imported = memoryDriver();
  await importStore(imported, JSON.parse(readFileSync('tests/fixtures/export.json', 'utf8')));

  for (const driver of [sqliteDriver({ directory }), imported]) {
    const topology = openState(definition, driver);
    const { state, revision } = await topology.read();
    // The migration is one more commit.
    expect(revision).toBe(11);
    expect(
      Object.values(state.agents)
        .map(({ host }) => host)
        .sort(),
    ).toEqual(['claude', 'codex']);
    for (const { id, worktree } of Object.values(state.agents)) {
      expect(Object.keys(state.pieces[worktree].changes['/app.txt'].authors)).toEqual([id]);
      const { named, notices } = state.told[id].warnings['conflict:app.txt'];
      expect(named).toEqual(
        Object.keys(state.pieces).filter((piece) => piece !== worktree && state.pieces[piece].changes['/app.txt']),
      );
      // By this key the notice that the first release sent is taken back.
      expect(notices).toHaveLength(1);
      expect(log).toContain(`"dedupeKey":"${notices[0].key}"`);
    }
    const removed = await topology.dispatch('removed', { pieces: Object.keys(state.pieces), machines: [] });
    expect(removed).toMatchObject({ revision: 12 });
  }
});
