declare module 'react-server-dom-webpack/server.node' {
  /** What React uses of a writable stream. */
  interface Destination {
    write(chunk: Uint8Array | string): boolean;
    flush(): void;
    end(): void;
    destroy(error: unknown): void;
    on(event: string, listener: () => void): void;
  }

  export function renderToPipeableStream(
    model: unknown,
    clientManifest: object,
    options: { onError(error: unknown): string },
  ): { pipe(destination: Destination): void; abort(reason?: unknown): void };
}

declare module 'react-server-dom-webpack/client.node' {
  export function createFromNodeStream(stream: NodeJS.EventEmitter, serverManifest: object): PromiseLike<unknown>;
}
