import { callersVariable } from '../../identity/callers.ts';
import { messageOf } from '../../platform/log.ts';
import { copyVariables } from '../../platform/variables.ts';
import type { Request } from '../../request/request.ts';
import type { JobHost } from '../../request/storage/seam.ts';
import { type Origin, origins, type Turn } from './origin.ts';
import { setVariable } from './surroundings.ts';
import type { Turns } from './turns.ts';

/** A closed request whose jobs have yet to run. */
export interface Deferral {
  request: Request;
  turn: Turn;
}

/** Runs the jobs of several requests side by side, and lets each finish. `allow` is told how long they may still take. */
export async function work(turns: Turns, deferrals: Deferral[], allow: (seconds: number) => void): Promise<void> {
  const deadlines = new Map<object, number>();
  const tellDeadline = (): void =>
    allow(([...deadlines.values()].reduce((a, b) => Math.max(a, b), Date.now()) - Date.now()) / 1000);

  function supervisorOf({ request, turn }: Deferral): JobHost['supervise'] {
    let firstFile: string | undefined;
    return async (job, run, crash) => {
      const { file } = job.route;
      // The process's own variables can name only one route as the caller.
      const isApart = turn.env !== undefined || file !== (firstFile ??= file);
      const origin: Origin = { turn, crash, env: isApart ? copyVariables(process.env) : undefined };
      if (isApart) turns.distrustModules();
      deadlines.set(job, Date.now() + job.timeout * 1000);
      tellDeadline();
      try {
        await origins.run(origin, () => {
          setVariable(process.env, callersVariable, turns.callersOf(request.facts, file));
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
        .run({ turn: deferral.turn }, deferral.request.runJobs, supervisorOf(deferral))
        .catch((error: unknown) => (turns.spent = messageOf(error))),
    ),
  );
}
