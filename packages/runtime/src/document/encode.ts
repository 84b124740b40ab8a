import type { ReactNode } from 'react';
import { renderToPipeableStream } from 'react-server-dom-webpack/server.node';

export interface EncodeOptions {
  /** Gets all that is ready at one time. */
  write(chunk: Uint8Array): void;
  /** Production React strips error messages, so this text travels in their place. */
  describeError(error: unknown): string;
  signal?: AbortSignal;
}

/** Renders a tree to a Flight stream. The first error ends the render, and is in the stream. */
export function encodeDocument(tree: ReactNode, { write, describeError, signal }: EncodeOptions): Promise<void> {
  return new Promise((resolve, reject) => {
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
    signal?.addEventListener('abort', abort);
    const chunks: Uint8Array[] = [];
    render.pipe({
      write: (chunk) => chunks.push(typeof chunk === 'string' ? Buffer.from(chunk) : chunk) > 0,
      flush() {
        if (chunks.length > 0) write(Buffer.concat(chunks.splice(0)));
      },
      end() {
        signal?.removeEventListener('abort', abort);
        resolve();
      },
      destroy: reject,
      on() {},
    });
  });
}
