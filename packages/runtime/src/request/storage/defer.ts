import { randomUUID } from 'node:crypto';
import type { Ledger } from '../../store/notices/ledger.ts';
import { checkWake } from '../../store/notices/validation.ts';
import type { AgentContext } from '../context.ts';
import type { StoreAccess } from './create.ts';
import { announceJob } from './job-reports.ts';
import { failureOf, type Job, runJob } from './job.ts';
import { onMachine } from './recipient.ts';
import type { RequestStorage } from './seam.ts';

const defaultSeconds = 300;
const longestSeconds = 3600;

type JobQueue = Pick<RequestStorage, 'enter' | 'runJobs'> & Pick<AgentContext, 'defer'>;

/** Collects what one request defers, and runs it all when the request has ended. */
export function createJobQueue(access: StoreAccess, ledger: () => Promise<Ledger>): JobQueue {
  const { request, replay, assertOpen } = access;
  const jobs = new Map<string, Job>();
  let route: Job['route'] = { file: '' };

  function worktree(): string {
    const workspace = access.workspace();
    return onMachine(access.machine(), workspace.available ? workspace.value.root : request.cwd);
  }

  return {
    enter: (entered) => void (route = entered),

    defer(task, { key, timeout = defaultSeconds, wake } = {}) {
      assertOpen();
      if (typeof task !== 'function') throw new TypeError('defer() takes a function, which it calls later.');
      if (!(timeout > 0 && timeout <= longestSeconds)) {
        throw new RangeError(`defer() takes a timeout of up to ${longestSeconds} seconds, not ${timeout}.`);
      }
      // A job's handle runs the providers again, and one that defers would otherwise do so for ever.
      if (route.repeated) return;
      const token = randomUUID();
      const claim = key === undefined ? undefined : { name: JSON.stringify([worktree(), key]), token, at: Date.now() };
      const job: Job = {
        token,
        task,
        timeout,
        route,
        key,
        claim,
        replayKey: replay.keyFor('defer'),
        ...checkWake(wake),
      };
      // A route that runs again on a rewritten call defers the same job again.
      const name = claim?.name ?? job.replayKey ?? token;
      const replaced = jobs.get(name);
      if (replaced) announceJob({ token: replaced.token, request, stage: 'over' });
      jobs.set(name, job);
      announceJob({
        token,
        request,
        stage: 'waiting',
        wake,
        text: failureOf(job, 'Its process ended before it could start.'),
      });
    },

    async runJobs(host) {
      const outcomes = await Promise.allSettled([...jobs.values()].map((job) => runJob(job, request, host, ledger)));
      for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    },
  };
}
