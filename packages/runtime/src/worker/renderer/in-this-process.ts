import { decodeDocument } from '../../document/decode.ts';
import type { OpenRequest } from '../../pipeline/deadlines.ts';
import type { Request } from '../../request/request.ts';

/** Stands where a worker has a renderer. It cannot be killed, and it runs its jobs before it closes. */
export function inThisProcess(request: Request): OpenRequest {
  return {
    ...request,
    isAlive: () => true,
    async render(route, { input, onProgress } = {}) {
      const { write, document } = decodeDocument(onProgress);
      await request.render({ route, input }, write);
      return document;
    },
    abandon(reason) {
      request.abort(reason);
      void request.close(false);
    },
    close: (delivered) => request.close(delivered).then(() => request.runJobs()),
  };
}
