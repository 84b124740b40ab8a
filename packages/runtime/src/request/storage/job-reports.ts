import { channel } from 'node:diagnostics_channel';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { RequestFacts } from '../../events/request-facts.ts';
import { pluginFolders } from '../../platform/folders.ts';
import { log, messageOf } from '../../platform/log.ts';
import { identifyProcess } from '../../platform/processes.ts';
import { writeWhole } from '../../platform/write-whole.ts';
import { removePath } from '../../platform/trees.ts';
import { digest } from '../../store/rows.ts';
import type { RequestScope } from './seam.ts';

/** What a job's actor is told if the job never reports its own result. */
interface Report {
  text: string;
  wake?: boolean | undefined;
  /** Told instead from this time on, even while the process lives. */
  overdue?: { at: number; text: string };
  /** The process that runs the job. Without one, the report is due at once. */
  holder?: { pid: number; identity: string | undefined };
}

export type JobChange = { token: string; request: RequestFacts } & (
  ({ stage: 'waiting' | 'running' | 'unreported' } & Omit<Report, 'holder'>) | { stage: 'over' }
);

/** The most that one hook publishes, since the host waits for it. The next hook publishes the rest. */
const maxReports = 20;

const changes = channel('agent-bundle:job');

/** Tells this process how a job stands. */
export function announceJob(change: JobChange): void {
  changes.publish(change);
}

/** The jobs that this process holds. */
export interface OpenJobs {
  isAnyOf(request: RequestFacts): boolean;
  /** Drops those that will never run, because the job that deferred them has failed. */
  dropAll(): void;
}

/** One folder for each actor, among the memos, so that it is swept with them. */
function folderOf({ plugin, actor }: RequestFacts): string | undefined {
  if (!actor.available) return undefined;
  return join(pluginFolders(plugin).memos, `jobs-${digest(actor.value.id)}`);
}

/** Keeps a report on disk for each job, because a process that is killed can tell nobody. */
export function keepJobReports(): OpenJobs {
  const jobs = new Map<string, { request: RequestFacts; file: string | undefined }>();

  function record(change: JobChange): void {
    const { token, request } = change;
    // A route may have changed `HOME` since.
    const folder = jobs.has(token) ? undefined : folderOf(request);
    const file = jobs.get(token)?.file ?? (folder && join(folder, token));
    const isOpen = change.stage === 'waiting' || change.stage === 'running';
    if (isOpen) jobs.set(token, { request, file });
    else jobs.delete(token);
    if (!file) return;
    try {
      if (change.stage === 'over') return removePath(file);
      const holder = isOpen ? { pid: process.pid, identity: identifyProcess(process.pid) } : undefined;
      const report: Report = { text: change.text, wake: change.wake, overdue: change.overdue, holder };
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      writeWhole(file, JSON.stringify(report));
    } catch (error) {
      log(`A job could not be put on record: ${messageOf(error)}`);
    }
  }

  changes.subscribe((change) => record(change as JobChange));
  return {
    isAnyOf: (request) => [...jobs.values()].some((job) => job.request === request),
    dropAll: () => jobs.forEach(({ request }, token) => record({ token, request, stage: 'over' })),
  };
}

/** Publishes the reports of the actor's jobs that can no longer report a result. */
export async function reportLostJobs({ request, storage }: RequestScope): Promise<void> {
  const folder = folderOf(request);
  if (!folder || !request.actor.available || !existsSync(folder)) return;
  const recipient = { actorId: request.actor.value.id };
  let reported = 0;
  for (const token of readdirSync(folder).filter((name) => !name.endsWith('~'))) {
    const file = join(folder, token);
    const due = dueNotice(file);
    if (!due) continue;
    if (++reported > maxReports) return;
    await storage!.members.notices.publish({ recipient, ...due, dedupeKey: token });
    removePath(file);
  }
}

function dueNotice(file: string): { content: string; wake: Report['wake'] } | undefined {
  try {
    const { text, wake, overdue, holder } = JSON.parse(readFileSync(file, 'utf8')) as Report;
    // A job that ended well since the read has removed its report.
    if (!holder || identifyProcess(holder.pid) !== holder.identity)
      return existsSync(file) ? { content: text, wake } : undefined;
    return overdue && Date.now() > overdue.at ? { content: overdue.text, wake } : undefined;
  } catch {
    return undefined; // Its job has just ended.
  }
}
