import { workedPaths } from './changes.ts';
import { isManifest } from './manifests.ts';
import { importersOf } from './modules/links.ts';
import { changeAt, type Overlap, type Snapshot } from './topology.ts';

/** A place where two pieces of work might collide. */
export interface Question {
  kind: Overlap['kind'];
  worktrees: readonly [string, string];
  path: string;
}

/** The same for a question, its answer and the overlap that records it, whichever side asked. */
export function idOf({ kind, worktrees, path }: Question): string {
  return JSON.stringify([kind, ...worktrees, path]);
}

/** What is worth checking after some paths of a worktree changed. It reads state alone, and mostly finds nothing. */
export function questionsAbout(snapshot: Snapshot, root: string, paths: string[]): Question[] {
  const questions: Question[] = [];
  const others = Object.keys(snapshot.worktrees).filter((other) => other !== root);
  for (const path of paths) {
    const change = changeAt(snapshot, root, path);
    if (!change) continue;
    if (Object.keys(change.authors).length > 1) questions.push({ kind: 'sharing', worktrees: [root, root], path });
    for (const other of others) {
      if (changeAt(snapshot, other, path)) {
        const worktrees = root < other ? ([root, other] as const) : ([other, root] as const);
        questions.push({ kind: 'file', worktrees, path });
        if (isManifest(path)) questions.push({ kind: 'packages', worktrees, path });
      }
      if (importersOf(snapshot, other, path).length > 0) {
        questions.push({ kind: 'exports', worktrees: [root, other], path });
      }
      for (const { path: module } of change.imports) {
        if (changeAt(snapshot, other, module))
          questions.push({ kind: 'exports', worktrees: [other, root], path: module });
      }
    }
  }
  const standing = Object.values(snapshot.overlaps).filter(
    ({ worktrees, path, importers }) =>
      worktrees.includes(root) && [path, ...importers].some((file) => paths.includes(file)),
  );
  return distinct([...questions, ...standing]);
}

/** All that the scanned worktrees are working on, and every overlap that they, or a removed worktree, are part of. */
export function questionsAfterScan(snapshot: Snapshot, scanned: string[]): Question[] {
  const standing = Object.values(snapshot.overlaps).filter(({ worktrees }) =>
    worktrees.some((root) => scanned.includes(root) || !snapshot.worktrees[root]),
  );
  return distinct([
    ...standing,
    ...scanned.flatMap((root) => questionsAbout(snapshot, root, workedPaths(snapshot, root))),
  ]);
}

export function distinct(questions: Question[]): Question[] {
  return [...new Map(questions.map((question) => [idOf(question), question])).values()];
}
