import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AgentContext } from '../context/types.ts';
import { log, messageOf } from '../log.ts';
import type { Claim } from '../notices/claims.ts';
import { maxNoticeLength } from '../notices/frame.ts';
import type { Ledger } from '../notices/ledger.ts';
import { fits } from '../notices/validation.ts';
import type { RequestFacts, RequestScope } from '../renderer/scope.ts';
import type { JobHost, Owner } from '../renderer/storage.ts';
import { renderContent } from './content.ts';

export interface Job {
  task: Parameters<AgentContext['defer']>[0];
  /** Seconds. */
  timeout: number;
  route: Owner;
  key: string | undefined;
  /** A newer job, in whichever process, cancels this one by taking its claim. */
  claim: Claim | undefined;
  replayKey: string | undefined;
}

const claimPollMs = 100;
/** How long a job gets to heed its signal. */
const graceMs = 500;

/** Runs a job and sends its result to the actor. It rejects if the job would not stop, so the process must go. */
export async function runJob(job: Job, request: RequestFacts, host: JobHost, ledger: Ledger): Promise<void> {
  const { claim, timeout } = job;
  const name = `The job${job.key === undefined ? '' : ` "${job.key}"`} that ${job.route.file} deferred`;
  host.onStart?.(timeout);
  try {
    if (claim && !(await ledger.claim(claim, timeout))) return;
  } catch (error) {
    return log(`error ${name} could not start: ${messageOf(error)}`);
  }

  const controller = new AbortController();
  const { signal } = controller;
  const isReplaced = async (): Promise<boolean> => claim !== undefined && (await ledger.isOvertaken(claim));
  const cancelIfReplaced = async (): Promise<void> => {
    if (await isReplaced().catch(() => false))
      controller.abort(new Error('A newer job with the same key replaced it.'));
  };
  const deadline = setTimeout(() => controller.abort(new Error(`It timed out after ${timeout} s.`)), timeout * 1000);
  const poll = claim && setInterval(cancelIfReplaced, claimPollMs);

  const scope = host.open(signal);
  const work = perform(job, scope);
  const aborted = once(signal, 'abort').then(() => Promise.reject(signal.reason));
  const text = await Promise.race([aborted, work]).catch((error: unknown) => `${name} failed: ${messageOf(error)}`);
  clearTimeout(deadline);
  clearInterval(poll);

  try {
    if (!(await isReplaced())) await report(text, job, request, ledger);
  } catch (error) {
    log(`error ${name} could not report: ${messageOf(error)}`);
  }
  const stopped = await Promise.race([Promise.allSettled([work]), sleep(graceMs, false, { ref: false })]);
  await scope.close();
  await scope.storage?.settle(false);
  if (!stopped) throw new Error(`${name} ignored its signal.`);
  if (!signal.aborted) await scope.storage?.runJobs(host);
}

async function perform({ task, route, replayKey }: Job, scope: RequestScope): Promise<string> {
  scope.storage?.enter({ ...route, repeated: true });
  return scope.run(async (context) => {
    scope.storage?.enter({ ...route, job: replayKey });
    return renderContent((await task(context)) ?? null);
  }, route.providers);
}

async function report(text: string, { replayKey }: Job, { actor }: RequestFacts, ledger: Ledger): Promise<void> {
  if (!text.trim()) return;
  if (!actor.available) throw new Error(`it has no actor to tell. ${actor.reason}`);
  const recipient = { actorId: actor.value.id };
  await ledger.as(recipient, () => replayKey).publish({ recipient, content: shorten(text, actor.value.id) });
}

/** Nobody is left to catch a refusal, so a result that is too long is cut. Logs tend to end with what matters. */
function shorten(text: string, sender: string): string {
  let shown = text;
  for (let half = maxNoticeLength / 2; !fits(shown, sender) && half > 0; half -= 100) {
    shown = `${text.slice(0, half)}\n[Cut here: the whole text was ${text.length} characters.]\n${text.slice(-half)}`;
  }
  return shown;
}
