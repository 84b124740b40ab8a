import { decodeDocument, type Request } from '@agent-bundle/runtime/request';
import type { OpenRequest } from '@agent-bundle/runtime/pipeline';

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
