import type { App } from './app.ts';
import { openScope, type RequestScope } from './scope.ts';

/** Runs what a closed request deferred, and what those jobs defer in turn. `onStart` gets each job's timeout. */
export async function runJobs(app: App, scope: RequestScope, onStart?: (seconds: number) => void): Promise<void> {
  await scope.storage?.runJobs({ open: (signal) => openScope(app, scope.request, signal), onStart });
}
