import type { AgentContext } from '../context/types.ts';
import type { App } from './app.ts';
import { openScope, type RequestScope } from './scope.ts';

/** Runs what a closed request deferred, and what those jobs defer in turn. `onStart` gets each job's timeout. */
export async function runJobs(app: App, scope: RequestScope, onStart?: (seconds: number) => void): Promise<void> {
  async function withHandle<T>(task: (context: AgentContext) => T, signal: AbortSignal): Promise<Awaited<T>> {
    const fresh = openScope(app, scope.request, signal);
    try {
      return await fresh.run(task);
    } finally {
      await fresh.close();
      nested.push(runJobs(app, fresh, onStart));
    }
  }

  const nested: Promise<void>[] = [];
  const jobs = scope.storage?.takeJobs() ?? [];
  for (const job of jobs) onStart?.(job.timeout);
  await Promise.all(jobs.map((job) => job.run(withHandle)));
  await Promise.all(nested);
}
