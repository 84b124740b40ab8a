import type { ReactNode } from 'react';
import { renderToPipeableStream } from 'react-server-dom-webpack/server.node';

export interface EncodeOptions {
  write(chunk: Uint8Array): void;
  /** Production React strips error messages, so this text travels in their place. */
  describeError(error: unknown): string;
  signal?: AbortSignal;
}

/** Renders a tree to a Flight stream. The first error ends the render, and is in the stream. */
export function encodeDocument(tree: ReactNode, { write, describeError, signal }: EncodeOptions): Promise<void> {
  return new Promise((resolve) => {
    let failure: string | undefined;
    const render = renderToPipeableStream(
      tree,
      {},
      {
        onError(error) {
          if (failure === undefined) queueMicrotask(() => render.abort(error));
          return (failure ??= describeError(error));
        },
      },
    );
    const abort = (): void => render.abort(signal?.reason);
    const finish = (): void => {
      signal?.removeEventListener('abort', abort);
      resolve();
    };
    signal?.addEventListener('abort', abort);
    // Not a Writable, whose end would come a tick after the last chunk and so cost the reader a second wake-up.
    render.pipe({
      write(chunk) {
        write(typeof chunk === 'string' ? Buffer.from(chunk) : chunk);
        return true;
      },
      end: finish,
      destroy: finish,
      on() {},
    });
  });
}
