import type { FromRenderer } from '../messages.ts';

/** Holds back what a renderer says of a route that it has gone on to, until the pipeline has come to that route too. */
export interface Backlog {
  receive(message: FromRenderer): void;
  /** The route that the renderer has begun unasked, if any. */
  awaited(): string | undefined;
  resume(): void;
}

export function createBacklog(deliver: (message: FromRenderer) => void): Backlog {
  const held: FromRenderer[] = [];
  let awaited: string | undefined;

  function drain(): void {
    while (awaited === undefined && held.length > 0) {
      const message = held.shift()!;
      if (message.type === 'chunk') awaited = message.goesOnTo;
      deliver(message);
    }
  }

  return {
    awaited: () => awaited,
    receive(message) {
      held.push(message);
      drain();
    },
    resume() {
      awaited = undefined;
      drain();
    },
  };
}
