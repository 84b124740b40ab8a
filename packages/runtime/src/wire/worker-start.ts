import type { Manifest } from '../manifest/manifest.ts';
import type { WorkerPlace } from '../platform/worker-place.ts';

/** What a client gives a new worker on its standard input. Its standard error is the log. */
export interface WorkerStart extends WorkerPlace {
  manifest: Manifest;
  folder: string;
  /** Serve one request, finish its deferred work and exit. */
  once: boolean;
  /** Started beside the worker to save time. Its socket is descriptor 3. */
  renderer?: { key: string; pid: number };
}
