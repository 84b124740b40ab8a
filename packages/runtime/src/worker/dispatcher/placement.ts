import { availableParallelism } from 'node:os';
import type { Kinship } from '../../wire/environment.ts';
import type { Renderer } from './renderer.ts';

export type Purpose = 'hook' | 'call';

/** A renderer, as its pool knows it. */
export interface Member extends Kinship {
  renderer: Renderer;
  /** Of the environment that it served last, or was started for. */
  key: string;
  /** The other environments whose modules it keeps. Absent if it keeps none, ever. */
  shelved: Set<string> | undefined;
  status: 'starting' | 'idle' | Purpose | 'job' | 'leaving';
  since: number;
  /** Requests in its present environment. */
  served: number;
}

/** A request that needs a renderer. */
export interface Claimant extends Kinship {
  key: string;
  /** No request has had its environment before, so perhaps none will again. */
  isNew: boolean;
  since: number;
}

/** From this size on, a family lends its renderers instead of starting one for each environment. */
const roomyFamily = 8;
const maxShelved = 15;

/** A borrower replaces the modules of the environment before it. */
function mayBorrow(member: Member, { family, isNew }: Claimant, relatives: number): boolean {
  return member.family === family && (isNew || relatives >= roomyFamily);
}

/** A sharer has modules of its own, beside those of the others. */
function mayShare({ clan, shelved, renderer: { condition } }: Member, claimant: Claimant): boolean {
  if (clan !== claimant.clan || !shelved || condition.isRooted) return false;
  return shelved.has(claimant.key) || (shelved.size < maxShelved && !condition.isLarge);
}

/** Whether a member that moves to a claimant keeps its present modules. A variable may differ on every hook. */
export function shelves(member: Member, claimant: Claimant): boolean {
  return member.served > 0 && mayShare(member, claimant) && !(claimant.isNew && member.family === claimant.family);
}

/** An environment that comes again keeps its modules, in a renderer that it shares or in one of its own. */
function suitable(members: Member[], claimant: Claimant): Member[] {
  const usable = members.filter(({ renderer }) => !renderer.condition.spent);
  const relatives = usable.filter(({ family }) => family === claimant.family).length;
  const mayMove = (member: Member): boolean => mayShare(member, claimant) || mayBorrow(member, claimant, relatives);
  return usable.filter(
    (member) => member.key === claimant.key || (!member.renderer.condition.isPinned && mayMove(member)),
  );
}

export function pickRenderer(members: Member[], claimant: Claimant): Member | undefined {
  const idle = suitable(members, claimant).filter(({ status }) => status === 'idle');
  return (
    idle.find(({ key }) => key === claimant.key) ??
    idle.find(({ shelved }) => shelved?.has(claimant.key)) ??
    idle.sort((a, b) => a.served - b.served || a.since - b.since)[0]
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
