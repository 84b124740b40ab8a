import type { ProgressListener } from '../document/decode.ts';
import type { FromWorker, Question, Reply } from '../wire/session.ts';
import type { Receive, Session } from './session.ts';
import type { AskPerson } from '../document/question.ts';
import { respond } from '../wire/questions.ts';

export interface AskOptions {
  /** How long the worker has to reply. After that the session is given up. */
  seconds: number;
  signal?: AbortSignal;
  onProgress?: ProgressListener;
  askPerson?: AskPerson | undefined;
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
    ask: (question, { seconds, signal, onProgress, askPerson }) =>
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
          if (message?.type === 'question') return void respond(message, askPerson).then(session.send);
          clearTimeout(timer);
          signal?.removeEventListener('abort', cancel);
          listeners.delete(id);
          resolve(message as never);
        });
      }),
  };
}

/** Returns the function that gives the latest link at once, or opens another if that one no longer `suits`. */
export function keepLink<Kept, Need>(
  open: (need: Need) => Promise<Kept>,
  suits: (kept: Kept, need: Need) => boolean,
): (need: Need) => Kept | Promise<Kept> {
  let kept: Kept | undefined;
  let opening: Promise<unknown> | undefined;
  return function latest(need): Kept | Promise<Kept> {
    if (opening) return opening.then(() => latest(need));
    if (kept && suits(kept, need)) return kept;
    const next = open(need);
    opening = next.catch(() => undefined).then((opened) => ([kept, opening] = [opened, undefined]));
    return next;
  };
}
