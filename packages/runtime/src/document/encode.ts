import type { ReactNode } from 'react';
import { renderToPipeableStream } from 'react-server-dom-webpack/server.node';
import type { AgentDocument, Chunk, Refusal } from './nodes.ts';
import { catchPlain } from './plain.ts';
import { refusalListener } from './refusals.ts';

export interface EncodeOptions {
  /** Gets all that is ready at one time. */
  write(chunk: Chunk): void;
  /** Production React strips error messages, so this text travels in their place. */
  describeError(error: unknown): string;
  signal?: AbortSignal;
  /** The tree may hold a decision. Each refusal is written as it begins, and an error waits for one that may follow. */
  decides?: boolean;
}

const completed = new Error('The render is complete.');

/** Renders a tree to a Flight stream. The first error ends the render, and is in the stream. */
export function encodeDocument(tree: ReactNode, options: EncodeOptions): Promise<void> {
  const { write, describeError, signal, decides } = options;
  return new Promise((resolve, reject) => {
    let failure: string | undefined;
    let mayDeny = decides;
    let isPlain = false;
    let isRead = false;
    const chunks: Uint8Array[] = [];

    function flush(): void {
      if (chunks.length > 0 && !isPlain) write(Buffer.concat(chunks.splice(0)));
    }

    function onPlain(document: AgentDocument): void {
      isPlain = true;
      write(document);
    }

    function endIfFailed(): void {
      if (failure !== undefined && !mayDeny) queueMicrotask(() => render.abort(new Error(failure)));
    }

    function onRefusal(refusal: Refusal): void {
      write(refusal);
      if (refusal.type === 'deny') mayDeny = false;
      endIfFailed();
    }

    function onError(error: unknown): string {
      if (failure !== undefined) return failure;
      failure = describeError(error);
      endIfFailed();
      return failure;
    }

    function end(): void {
      flush();
      signal?.removeEventListener('abort', abort);
      resolve();
    }

    /** Reading even an empty stream costs more than a plain route does, so such a render is just ended. */
    function read(): void {
      if (isRead) return;
      isRead = true;
      if (!isPlain) return pipe();
      render.abort(completed);
      end();
    }

    function pipe(): void {
      render.pipe({
        write: (chunk) => chunks.push(typeof chunk === 'string' ? Buffer.from(chunk) : chunk) > 0,
        flush() {
          // The reader stops at an error.
          if (failure === undefined) flush();
        },
        end,
        destroy: reject,
        on() {},
      });
    }

    const root = catchPlain(tree, { onPlain, onOther: () => queueMicrotask(read) }, signal);
    const start = (): ReturnType<typeof renderToPipeableStream> => renderToPipeableStream(root, {}, { onError });
    const render = decides ? refusalListener.run(onRefusal, start) : start();
    const abort = (): void => render.abort(signal?.reason);
    signal?.addEventListener('abort', abort);
    // Once all that needs no waiting has run, which is the whole of most routes.
    queueMicrotask(() => process.nextTick(read));
  });
}
