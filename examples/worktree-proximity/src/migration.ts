import { createHash } from 'node:crypto';
import { unsurveyed } from './domain/pieces.ts';
import type { Outline, Participant, Topology } from './domain/topology.ts';

interface FirstOverlap {
  kind: 'file' | 'packages' | 'exports' | 'sharing';
  worktrees: [string, string];
  path: string;
  level: 'Conflict' | 'Dependency' | 'Nearby';
  facts: string[];
  told: Record<string, string | null>;
}

/** What version 1 kept: the changed files of each worktree, and an overlap for each pair of worktrees and each file. */
export interface FirstTopology {
  agents: Record<string, Omit<Participant, 'clone'>>;
  worktrees: Record<
    string,
    {
      head: string | null;
      branch?: string | null;
      changes: Record<string, { authors: Record<string, number>; outline?: Outline | null }>;
    }
  >;
  overlaps: Record<string, FirstOverlap>;
}

const KINDS = { file: 'conflict', packages: 'packages', exports: 'break', sharing: 'sharing' } as const;

/** Keeps the agents, who wrote what, and who was told what. The next survey works out the rest from git. */
export function fromFirstVersion({ agents, worktrees, overlaps }: FirstTopology): Topology {
  const next: Topology = { agents: {}, pieces: {}, told: {}, overlaps: {}, home: null };
  for (const [id, agent] of Object.entries(agents)) next.agents[id] = { ...agent, clone: null };

  for (const [id, { head, branch = null, changes }] of Object.entries(worktrees)) {
    next.pieces[id] = { ...unsurveyed(id), head, branch, changes: {} };
    for (const [key, { authors, outline = null }] of Object.entries(changes)) {
      next.pieces[id].changes[key] = { stage: 'announced', isRemoved: false, authors, outline };
    }
  }

  for (const [id, { kind: first, worktrees: pair, path, level, facts, told }] of Object.entries(overlaps)) {
    // A file that merges cleanly is no longer a warning, so there is nothing to take back.
    if (first === 'file' && level === 'Nearby') continue;
    const kind = KINDS[first];
    const key = createHash('sha256')
      .update(JSON.stringify([id, facts]))
      .digest('base64url');
    for (const [agent, notice] of Object.entries(told)) {
      const { warnings } = (next.told[agent] ??= { round: 0, resolvedAt: 0, warnings: {} });
      const warning = (warnings[`${kind}:${path}`] ??= {
        kind,
        names: [path],
        facts: [],
        places: [],
        bases: '',
        named: [],
        pieces: [],
        bystanders: [],
        isHandedOn: false,
        notices: [],
      });
      if (kind !== 'conflict') warning.facts.push(...facts);
      warning.named.push(...pair.filter((worktree) => worktree !== agents[agent]?.worktree));
      warning.pieces = [...new Set([...warning.pieces, ...pair])];
      if (notice) warning.notices.push({ id: notice, key });
    }
  }
  return next;
}
