import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import type { RequestFacts } from '../../events/request-facts.ts';
import { log, messageOf } from '../../platform/log.ts';
import type { Claim } from '../../store/notices/claims.ts';
import { maxNoticeLength } from '../../store/notices/frame.ts';
import type { Ledger } from '../../store/notices/ledger.ts';
import { isShortEnough } from '../../store/notices/validation.ts';
import type { AgentContext } from '../context.ts';
import { renderContent } from './content.ts';
import { announceJob } from './job-reports.ts';
import type { JobHost, Owner, RequestScope } from './seam.ts';

export interface Job {
  token: string;
  task: Parameters<AgentContext['defer']>[0];
  /** Seconds. */
  timeout: number;
  route: Owner;
  key: string | undefined;
  /** A newer job, in whichever process, cancels this one by taking its claim. */
  claim: Claim | undefined;
  replayKey: string | undefined;
  wake?: true;
}

const claimPollMs = 100;
/** How long a job gets to heed its signal. */
const graceMs = 500;
/** How long past its timeout a job gets to say so itself. */
const overdueMs = 2000;

export function failureOf({ key, route }: Job, cause: string): string {
  return `The job${key === undefined ? '' : ` "${key}"`} that ${route.file} deferred failed: ${cause}`;
}

/** Runs a job and sends its result to the actor. It rejects if the job would not stop, so the process must go. */
export function runJob(job: Job, request: RequestFacts, host: JobHost, ledger: () => Promise<Ledger>): Promise<void> {
  const { token, claim, timeout, wake } = job;
  const controller = new AbortController();
  const { signal } = controller;
  const isReplaced = async (): Promise<boolean> => claim !== undefined && (await ledger()).isOvertaken(claim);

  async function cancelIfReplaced(): Promise<void> {
    if (await isReplaced().catch(() => false))
      controller.abort(Object.assign(new Error('A newer job with the same key replaced it.'), { name: 'AbortError' }));
  }

  async function report(text: string): Promise<void> {
    const { actor } = request;
    if (!text.trim()) return announceJob({ token, request, stage: 'over' });
    if (!actor.available) return log(`error A job of ${job.route.file} has no actor to tell. ${actor.reason}`);
    const recipient = { actorId: actor.value.id };
    const content = shorten(text, actor.value.id);
    // Another process may have told of the timeout already.
    const draft = { recipient, content, wake, dedupeKey: signal.aborted ? token : undefined };
    try {
      if (!(await isReplaced())) await (await ledger()).as(recipient, () => job.replayKey).publish(draft);
      announceJob({ token, request, stage: 'over' });
    } catch (error) {
      log(`error A job of ${job.route.file} could not report: ${messageOf(error)}`);
      announceJob({ token, request, stage: 'unreported', text: content, wake });
    }
  }

  async function run(): Promise<void> {
    try {
      if (claim && !(await (await ledger()).claim(claim, timeout))) return report('');
    } catch (error) {
      return report(failureOf(job, `It could not start. ${messageOf(error)}`));
    }
    const timedOut = new Error(`It timed out after ${timeout} s.`);
    announceJob({
      token,
      request,
      stage: 'running',
      wake,
      text: failureOf(job, 'Its process ended before it finished.'),
      overdue: { at: Date.now() + timeout * 1000 + overdueMs, text: failureOf(job, timedOut.message) },
    });
    const expire = (): void => controller.abort(timedOut);
    const deadline = setTimeout(expire, timeout * 1000);
    const poll = claim && setInterval(cancelIfReplaced, claimPollMs);

    const scope = host.open(signal);
    const aborted = once(signal, 'abort').then(() => Promise.reject(signal.reason));
    const work = perform(job, scope, expire);
    const text = await Promise.race([aborted, work]).catch((error: unknown) => failureOf(job, messageOf(error)));
    clearTimeout(deadline);
    clearInterval(poll);

    await report(text);
    const stopped = await Promise.race([Promise.allSettled([work]), sleep(graceMs, false, { ref: false })]);
    await scope.close();
    await scope.storage?.settle(false);
    if (!stopped) throw new Error(`A job of ${job.route.file} ignored its signal.`);
    if (!signal.aborted) await scope.storage?.runJobs(host);
  }

  return host.supervise(job, run, (error) => controller.abort(error));
}

async function perform(
  { task, timeout, route, replayKey }: Job,
  scope: RequestScope,
  expire: () => void,
): Promise<string> {
  scope.storage?.enter({ ...route, repeated: true });
  return scope.run(async (context) => {
    scope.storage?.enter({ ...route, job: replayKey });
    return renderContent((await callWithin(timeout, () => task(context), expire)) ?? null);
  }, route.providers);
}

/** Breaks off a task that never yields, which no timer can do, so that the jobs beside it go on. */
function callWithin<Result>(seconds: number, task: () => Result, expire: () => void): Result | Promise<never> {
  try {
    return runInNewContext('task()', { task }, { timeout: Math.ceil(seconds * 1000), displayErrors: false }) as Result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException | undefined)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    expire();
    // It never ends, and so counts as a job that ignored its signal.
    return new Promise(() => {});
  }
}

/** Nobody is left to catch a refusal, so a result that is too long is cut. Logs tend to end with what matters. */
function shorten(text: string, sender: string): string {
  let shown = text;
  for (let half = maxNoticeLength / 2; !isShortEnough(shown, sender) && half > 0; half -= 100) {
    shown = `${text.slice(0, half)}\n[Cut here: the whole text was ${text.length} characters.]\n${text.slice(-half)}`;
  }
  return shown;
}
