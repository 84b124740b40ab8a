import { availableParallelism } from 'node:os';
import type { Renderer } from './renderer.ts';

export type Purpose = 'hook' | 'call';

/** A renderer, as its pool knows it. */
export interface Member {
  renderer: Renderer;
  /** Of the environment that it served last, or was started for. */
  key: string;
  family: string;
  status: 'starting' | 'idle' | Purpose | 'job' | 'leaving';
  since: number;
  /** Requests in its present environment. */
  served: number;
}

/** A request that needs a renderer. */
export interface Claimant {
  key: string;
  family: string;
  /** No request has had its environment before, so perhaps none will again. */
  isNew: boolean;
  since: number;
}

/** From this size on, a family shares its renderers instead of starting one for each environment. */
const roomyFamily = 8;

/** An environment that comes again gets a renderer of its own, which keeps its modules. Any other borrows one. */
function suitable(members: Member[], { key, family, isNew }: Claimant): Member[] {
  const relatives = members.filter((member) => member.family === family && !member.renderer.condition.spent);
  const mayBorrow = isNew || relatives.length >= roomyFamily;
  return relatives.filter((member) => member.key === key || (mayBorrow && !member.renderer.condition.isPinned));
}

export function pickRenderer(members: Member[], claimant: Claimant): Member | undefined {
  const idle = suitable(members, claimant).filter(({ status }) => status === 'idle');
  return (
    idle.find(({ key }) => key === claimant.key) ?? idle.sort((a, b) => a.served - b.served || a.since - b.since)[0]
  );
}

/** Whether to start a renderer for a claimant that found none idle. */
export function needsAnother(members: Member[], claimant: Claimant, patienceMs: number): boolean {
  const now = Date.now();
  const siblings = suitable(members, claimant);
  if (siblings.length === 0) return true;
  const isStarting = ({ status }: Member): boolean => status === 'starting';
  if (siblings.some(isStarting) || members.filter(isStarting).length >= availableParallelism()) return false;
  return siblings.every(({ since }) => now - since > patienceMs) || now - claimant.since > 10 * patienceMs;
}
