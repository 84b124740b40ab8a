import type { ProgressListener } from '../document/decode.ts';
import type { FromWorker, Question, Reply } from '../wire/session.ts';
import type { Receive, Session } from './session.ts';

export interface AskOptions {
  /** How long the worker has to reply. After that the session is given up. */
  seconds: number;
  signal?: AbortSignal;
  onProgress?: ProgressListener;
}

/** A session on which many questions may be open at once. */
export interface Link extends Session {
  /** Resolves to undefined if the worker is lost first. A question is never sent twice. */
  ask<Asked extends Question>(question: Asked, options: AskOptions): Promise<Reply<Asked> | undefined>;
}

export async function openLink(open: (receive: Receive) => Promise<Session>): Promise<Link> {
  const listeners = new Map<number, (message?: FromWorker) => void>();
  let lastId = 0;
  let isClosed = false;
  const session = await open((message) => 'id' in message && listeners.get(message.id)?.(message));
  void session.closed.then(() => {
    isClosed = true;
    for (const listener of listeners.values()) listener();
  });

  return {
    ...session,
    ask: (question, { seconds, signal, onProgress }) =>
      new Promise((resolve) => {
        signal?.throwIfAborted();
        if (isClosed) return resolve(undefined);
        const id = ++lastId;
        session.send({ ...question, id });
        const timer = setTimeout(session.close, seconds * 1000);
        const cancel = (): void => session.send({ type: 'cancel', id });
        signal?.addEventListener('abort', cancel);
        listeners.set(id, (message) => {
          if (message?.type === 'progress') return onProgress?.(message.progress);
          clearTimeout(timer);
          signal?.removeEventListener('abort', cancel);
          listeners.delete(id);
          resolve(message as never);
        });
      }),
  };
}

/** Returns the function that gives the latest link, or opens another if that one no longer `suits`. */
export function keepLink<Kept, Need>(
  open: (need: Need) => Promise<Kept>,
  suits: (kept: Kept, need: Need) => boolean,
): (need: Need) => Promise<Kept> {
  let latest: Promise<Kept | undefined> = Promise.resolve(undefined);
  return (need) => {
    const next = latest.then((kept) => (kept && suits(kept, need) ? kept : open(need)));
    latest = next.catch(() => undefined);
    return next;
  };
}
