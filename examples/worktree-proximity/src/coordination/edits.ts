import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { agent, applyEdits, type ToolFile } from '@agent-bundle/runtime';
import { folderOf } from '../domain/clones.ts';
import type { Finding } from '../domain/findings.ts';
import { list } from '../domain/names.ts';
import { type Edit, neighboursOf } from '../domain/pieces.ts';
import { findSharing } from '../domain/sharing.ts';
import type { Snapshot } from '../domain/topology.ts';
import { preview } from '../git/preview.ts';
import { HUGE_BYTES, isIgnored, type Proposal, statOf } from '../git/working.ts';
import { useWorktree } from '../worktree.ts';
import { machineIn } from './machine.ts';
import { observe } from './observe.ts';
import { surveyLater } from './surveys.ts';
import { tell } from './tell.tsx';

type Target = Edit & { file: ToolFile };

/** The warning about an edit that an agent is about to make. One that overlaps nothing costs a commit, and reads no file. */
export async function beforeEdit(files: ToolFile[]): Promise<string | undefined> {
  const at = Date.now();
  const targets = locateAll(files);
  const editing = targets.map(({ worktree, path }) => `${worktree}/${path}`);
  const snapshot = await observe({ activity: `editing ${namesOf(targets)}`, editing, edits: targets.map(editOf) });

  const findings: Finding[] = [];
  for (const worktree of new Set(targets.map((target) => target.worktree))) {
    findings.push(
      ...(await foresee(
        snapshot,
        worktree,
        targets.filter((target) => target.worktree === worktree),
      )),
    );
  }
  if (findings.length === 0) return undefined;
  const { state } = (await agent()).providers.agentTopology;
  return tell(state, findings, { at, complete: [], unsure: new Set() }, { isAnswering: true });
}

/** The survey judges the edit as it turned out. Two agents who announced theirs at one moment only meet there. */
export async function afterEdit(files: ToolFile[], ok: boolean | undefined): Promise<void> {
  const targets = locateAll(files);
  const activity = `${ok === false ? 'failed to edit' : 'edited'} ${namesOf(targets)}`;
  await observe({ activity, edits: ok === false ? [] : targets.map(editOf) });
  if (targets.length > 0) surveyLater();
}

async function foresee(snapshot: Snapshot, worktree: string, targets: Target[]): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const target of targets) {
    const shared = findSharing(snapshot, target, Date.now());
    if (shared.length > 0 && !(await isIgnored(folderOf(worktree), target.path))) findings.push(...shared);
  }
  const neighbours = [...new Set(targets.flatMap((target) => neighboursOf(snapshot, target)))];
  if (neighbours.length === 0) return findings;

  const proposal: Proposal = new Map();
  for (const { path, file } of targets) {
    const bytes = propose(file);
    if (bytes !== undefined) proposal.set(path, bytes);
  }
  const { clones, isHere } = machineIn(snapshot);
  const commonDirs = clones.map(({ commonDir }) => commonDir);
  const { dataDir } = await agent();
  return [...findings, ...(await preview({ snapshot, worktree, neighbours, proposal, commonDirs, dataDir, isHere }))];
}

function locateAll(files: ToolFile[]): Target[] {
  const repository = useWorktree();
  return files.flatMap((file) => {
    // Other readings of a path matter to a guard. Here they would warn of changes that nobody makes.
    const located = file.op === 'read' || file.via ? undefined : repository?.locate(file.path);
    return located ? { ...located, file } : [];
  });
}

/** Undefined for an edit that does not apply, which the host is about to refuse. */
function propose({ op, path, movedFrom = path, edits }: ToolFile): Buffer | null | undefined {
  if (op === 'delete') return null;
  const stats = statOf(dirname(movedFrom), basename(movedFrom));
  if (stats && (!stats.isFile() || stats.size > HUGE_BYTES)) return undefined;
  const current = stats ? readFileSync(movedFrom) : Buffer.alloc(0);
  if (edits.length === 0) return current;
  const text = applyEdits(current.toString(), edits);
  return text === undefined ? undefined : Buffer.from(text);
}

const editOf = ({ worktree, path }: Target): Edit => ({ worktree, path });

function namesOf(targets: Edit[]): string {
  return list(targets.map(({ path }) => path)) || 'no file of this repository';
}
