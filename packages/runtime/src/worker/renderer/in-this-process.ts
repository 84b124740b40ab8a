import { decodeDocument } from '../../document/decode.ts';
import type { AgentDocument } from '../../document/nodes.ts';
import type { OpenRequest } from '../../pipeline/deadlines.ts';
import type { Request } from '../../request/request.ts';
import { onStoreWarning } from '../../request/storage/warnings.ts';

/** Stands where a worker has a renderer. It cannot be killed, and it runs its jobs before it closes. */
export function inThisProcess(request: Request): OpenRequest {
  return {
    ...request,
    isAlive: () => true,
    async render(route, { input, onProgress, askPerson } = {}) {
      const { write, document } = decodeDocument(onProgress);
      const warnings: AgentDocument = [];
      const stop = onStoreWarning((text) => route.kind || warnings.push({ type: 'warning', text }));
      await request.render({ route, input, askPerson }, write).finally(stop);
      return [...(await document), ...warnings];
    },
    abandon(reason) {
      request.abort(reason);
      void request.close(false);
    },
    close: (delivered) => request.close(delivered).then(() => request.runJobs()),
  };
}
