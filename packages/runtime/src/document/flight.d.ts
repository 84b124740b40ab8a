declare module 'react-server-dom-webpack/server.node' {
  export function renderToPipeableStream(
    model: unknown,
    clientManifest: object,
    options: { onError(error: unknown): string },
  ): { pipe(destination: NodeJS.WritableStream): void; abort(reason?: unknown): void };
}

declare module 'react-server-dom-webpack/client.node' {
  export function createFromNodeStream(stream: NodeJS.EventEmitter, serverManifest: object): PromiseLike<unknown>;
}
