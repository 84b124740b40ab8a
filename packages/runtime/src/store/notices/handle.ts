import type { ReactNode } from 'react';

/** One agent, or a group. A group reaches each of its actors once, and never the sender. */
export type Recipient = { readonly actorId: string } | { readonly sessionId: string } | { readonly worktree: string };

/** `attempted` means written to the host. Nothing can tell whether a model has read it. */
export type NoticeState = 'pending' | 'attempted' | 'acknowledged' | 'expired' | 'withdrawn' | 'unavailable';

export interface NoticeDraft<Content = ReactNode> {
  readonly recipient: Recipient;
  readonly content: Content;
  /** While a notice with this key stands for this recipient, publishing another creates nothing. */
  readonly dedupeKey?: string;
  /** Seconds until it expires. The default is one day. */
  readonly ttl?: number;
  /** False keeps it, and its retraction, out of every export. Use it for text that must not reach a shared store. */
  readonly exportable?: boolean;
  /** An idle recipient starts a turn for it, where its host has a way. */
  readonly wake?: boolean;
}

export interface Published {
  readonly id: string;
  readonly created: boolean;
}

/** The caller's own notices by id or key. With `recipient`, the one that holds that key, whoever sent it. */
export type NoticeSelector = { readonly id: string } | { readonly dedupeKey: string; readonly recipient?: Recipient };

export interface Notice {
  readonly id: string;
  /** The sender's actor id, or null where the host did not tell who was acting. */
  readonly sender: string | null;
  readonly recipient: Recipient;
  readonly text: string;
  readonly state: NoticeState;
  readonly dedupeKey?: string;
  /** The id of the notice that this one takes back. */
  readonly retracts?: string;
  readonly wake?: true;
  /** Milliseconds since the epoch, by the store's clock. */
  readonly createdAt: number;
  readonly expiresAt: number;
}

export interface SentNotice extends Notice {
  /** The actors who were told. */
  readonly deliveries: readonly { readonly actorId: string; readonly state: 'attempted' | 'acknowledged' }[];
}

/**
 * Tells other agents something. The framework delivers it on their next event that can carry context.
 *
 * @example
 * const { notices } = await agent();
 * await notices.publish({ recipient: { actorId }, content: <Agent.Warning>I am editing db.ts.</Agent.Warning> });
 */
export interface Notices<Content = ReactNode> {
  publish(draft: NoticeDraft<Content>): Promise<Published>;
  /** Stops delivery, and sends `retraction` to those already told. Resolves to the ids that were withdrawn. */
  withdraw(selector: NoticeSelector, options?: { readonly retraction?: Content }): Promise<string[]>;
  /** Takes a notice out of the caller's inbox. Resolves to false if the caller has no such notice. */
  acknowledge(id: string): Promise<boolean>;
  /** The standing notices that the caller has not acknowledged, oldest first. Reading changes nothing. */
  inbox(): Promise<Notice[]>;
  /** What the caller has published and the ledger still keeps, oldest first. */
  sent(): Promise<SentNotice[]>;
}
