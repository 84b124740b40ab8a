import { basename, dirname } from 'node:path';
import { agent, applyEdits, type ToolFile } from '@agent-bundle/runtime';
import type { ChangeUpdate } from '../domain/changes.ts';
import { folderOf } from '../domain/clones.ts';
import { isModule, mayImportOthersWork } from '../domain/modules/links.ts';
import { type Question, questionsAbout } from '../domain/questions.ts';
import type { Snapshot } from '../domain/topology.ts';
import { absent, textOf, type Version } from '../domain/versions.ts';
import { list } from '../domain/wording.ts';
import { readWorking, versionOf } from '../git/files.ts';
import type { Located } from '../git/locate.ts';
import { useWorktree } from '../worktree.ts';
import { parseLater } from './imports.ts';
import { observe } from './observe.ts';
import { outline } from './outlines.ts';
import { review } from './review.tsx';

type Target = Located & { file: ToolFile; movedTo: string | null };

/** Warnings about an edit that an agent is about to make. */
export async function beforeEdit(files: ToolFile[]): Promise<string[]> {
  const proposed = locateAll(files).flatMap((target) => {
    const version = propose(target);
    return version ? { ...target, version } : [];
  });
  const changes = await Promise.all(proposed.map((target) => withImports(target, target.version)));
  changes.push(...(await outline(proposed)));
  const editing = proposed.map(({ worktree, path }) => `${worktree}/${path}`);
  const snapshot = await observe({ activity: `editing ${namesOf(proposed)}`, editing, changes });
  return review(snapshot, questionsFor(snapshot, proposed), {
    answering: true,
    proposal: (root, path) => proposed.find((target) => target.worktree === root && target.path === path)?.version,
  });
}

/** Warnings about an edit as it turned out. Two agents who announced theirs at one moment only meet here. */
export async function afterEdit(files: ToolFile[], ok: boolean | undefined): Promise<string[]> {
  const targets = locateAll(files);
  const written = ok === false ? [] : targets;
  const activity = `${ok === false ? 'failed to edit' : 'edited'} ${namesOf(targets)}`;
  const snapshot = await observe({ activity, changes: [...written.map(changeOf), ...(await outline(targets))] });
  const modules = written.filter(({ path }) => isModule(path));
  if (modules.length > 0) parseLater(modules);
  return review(snapshot, questionsFor(snapshot, targets), { answering: true });
}

function locateAll(files: ToolFile[]): Target[] {
  const repository = useWorktree();
  return files.flatMap((file) => {
    // Other readings of a path matter to a guard. Here they would warn of changes that nobody makes.
    const located = file.op === 'read' || file.via ? undefined : repository?.locate(file.path);
    const moved = files.find(({ movedFrom }) => movedFrom === file.path);
    return located ? { ...located, file, movedTo: (moved && repository?.locate(moved.path)?.path) ?? null } : [];
  });
}

/** Undefined for an edit that does not apply, which the host is about to refuse. */
function propose({ worktree, path, file }: Target): Version | undefined {
  if (file.op === 'delete') return absent;
  const current = file.movedFrom
    ? readWorking(dirname(file.movedFrom), basename(file.movedFrom))
    : readWorking(folderOf(worktree), path);
  if (current.kind === 'huge' || current.kind === 'binary') return file.edits.length > 0 ? undefined : current;
  const text = applyEdits(current.content ?? '', file.edits);
  return text === undefined ? undefined : versionOf(Buffer.from(text));
}

async function withImports(target: Target, version: Version): Promise<ChangeUpdate> {
  const { worktree, path } = target;
  const text = isModule(path) && textOf(version);
  const { snapshot } = (await agent()).providers.agentTopology;
  if (!text || !mayImportOthersWork(snapshot, worktree, text)) return changeOf(target);
  const imports = (await import('./resolve-imports.ts')).resolveImports(folderOf(worktree), path, text);
  return { ...changeOf(target), ...(imports && { imports, importsAt: 0 }) };
}

function changeOf({ worktree, path, movedTo }: Target): ChangeUpdate {
  return { worktree, path, movedTo, landed: false };
}

function questionsFor(snapshot: Snapshot, targets: Located[]): Question[] {
  return [...new Set(targets.map(({ worktree }) => worktree))].flatMap((root) => {
    const paths = targets.filter(({ worktree }) => worktree === root).map(({ path }) => path);
    return questionsAbout(snapshot, root, paths);
  });
}

function namesOf(targets: Located[]): string {
  return list(targets.map(({ path }) => path)) || 'no file of this repository';
}
