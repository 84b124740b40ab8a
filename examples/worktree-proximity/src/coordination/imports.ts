import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { agent, useAgent } from '@agent-bundle/runtime';
import { isInFlux } from '../domain/changes.ts';
import { folderOf } from '../domain/clones.ts';
import { distinct, questionsAbout } from '../domain/questions.ts';
import { changeAt } from '../domain/topology.ts';
import { textOf } from '../domain/versions.ts';
import { readWorking } from '../git/files.ts';
import type { Located } from '../git/locate.ts';
import { writtenAt } from '../git/scan.ts';
import { review } from './review.tsx';

/** Reads the imports of modules that were just edited, once the answer has gone. */
export function parseLater(modules: Located[]): void {
  useAgent().defer(async ({ state }) => {
    await recordImports(modules);
    const { state: snapshot } = await state.read();
    const questions = modules.flatMap(({ worktree, path }) => questionsAbout(snapshot, worktree, [path]));
    await review(snapshot, distinct(questions.filter(({ kind }) => kind === 'exports')));
  });
}

/** Brings the recorded imports of some changed files up to date. */
export async function recordImports(files: Located[]): Promise<void> {
  const { state, signal } = await agent();
  for (const { worktree, path } of files) {
    const { state: snapshot } = await state.read();
    const root = folderOf(worktree);
    const importsAt = writtenAt(join(root, path)) ?? 0;
    const known = changeAt(snapshot, worktree, path);
    if (!known || known.importsAt === importsAt || isInFlux(snapshot, worktree, path, Date.now())) continue;
    const { resolveImports } = await import('./resolve-imports.ts');
    const imports = resolveImports(root, path, textOf(readWorking(root, path)) ?? '');
    await state.dispatch('parsed', { worktree, path, importsAt, ...(imports && { imports }) });
    // Nothing above yields, and a newer scan may be waiting to cancel this one.
    await setImmediate(undefined, { signal });
  }
}
