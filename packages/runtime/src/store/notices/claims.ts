import { keys } from './records.ts';
import type { Transaction } from './transaction.ts';

/** A deferred job's request for a name. The newest claim wins, which cancels older jobs in any process. */
export interface Claim {
  readonly name: string;
  readonly token: string;
  /** When the claim was made, which may be well before it reaches the store. */
  readonly at: number;
}

/** Long enough for the holder, and for any older job that has yet to notice, to have ended. */
const marginMs = 3600 * 1000;

export async function claim(tx: Transaction, { name, token, at }: Claim, seconds: number): Promise<boolean> {
  const [holder] = await tx.get(keys.claim(name));
  if (holder?.token === token) return true;
  // A holder from the future is one from before the clock was set back.
  if (holder && holder.at > at && holder.at <= Date.now()) return false;
  tx.put(keys.claim(name), { token, at, keepUntil: tx.now + seconds * 1000 + marginMs });
  return true;
}

export async function isOvertaken(tx: Transaction, { name, token }: Claim): Promise<boolean> {
  const [holder] = await tx.get(keys.claim(name));
  return holder !== undefined && holder.token !== token;
}
