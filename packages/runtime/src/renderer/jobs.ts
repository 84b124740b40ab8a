import { callersVariable } from '../callers.ts';
import { messageOf } from '../log.ts';
import type { App } from './app.ts';
import { type Origin, origins, type Turn } from './origin.ts';
import { openScope, type RequestScope } from './scope.ts';
import type { JobHost } from './storage.ts';
import { setVariable } from './surroundings.ts';
import type { Turns } from './turns.ts';

/** Runs what a closed request deferred, and what those jobs defer in turn. */
export async function runJobs(
  app: App,
  scope: RequestScope,
  supervise: JobHost['supervise'] = (_job, run) => run(),
): Promise<void> {
  await scope.storage?.runJobs({ open: (signal) => openScope(app, scope.request, signal), supervise });
}

/** A closed request whose jobs have yet to run. */
export interface Deferral {
  scope: RequestScope;
  turn: Turn;
}

/** Runs the jobs of several requests side by side, and lets each finish. `allow` is told how long they may still take. */
export async function work(
  app: App,
  turns: Turns,
  deferrals: Deferral[],
  allow: (seconds: number) => void,
): Promise<void> {
  const deadlines = new Map<object, number>();
  const tellDeadline = (): void =>
    allow(([...deadlines.values()].reduce((a, b) => Math.max(a, b), Date.now()) - Date.now()) / 1000);

  function supervisorOf({ scope, turn }: Deferral): JobHost['supervise'] {
    let firstFile: string | undefined;
    return async (job, run, crash) => {
      const { file } = job.route;
      // The process's own variables can name only one route as the caller.
      const isApart = turn.env !== undefined || file !== (firstFile ??= file);
      const origin: Origin = { turn, crash, env: isApart ? { ...process.env } : undefined };
      if (isApart) turns.distrustModules();
      deadlines.set(job, Date.now() + job.timeout * 1000);
      tellDeadline();
      try {
        await origins.run(origin, () => {
          setVariable(process.env, callersVariable, turns.callersOf(scope.request, file));
          return run();
        });
      } finally {
        deadlines.delete(job);
        tellDeadline();
      }
    };
  }

  if (deferrals.length > 1) turns.end();
  await Promise.all(
    deferrals.map((deferral) =>
      origins
        .run({ turn: deferral.turn }, runJobs, app, deferral.scope, supervisorOf(deferral))
        .catch((error: unknown) => (turns.spent = messageOf(error))),
    ),
  );
}
