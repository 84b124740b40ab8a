// What the page and its server say to each other. Both import it, so it holds types only.
import type { EventSpec } from '@agent-bundle/hosts';
import type { NoticeStatus } from '@agent-bundle/runtime/client';
import type { EventName, Manifest } from '@agent-bundle/runtime/host';
import type { SentNotice } from '@agent-bundle/runtime/notices';
import type { Commit, Head } from '@agent-bundle/runtime/store';
import type { Diagnostic } from '../compiler/diagnostics.ts';
import type { HookResult } from '../simulate/plugin.ts';
import type { ToolResult } from '../simulate/scene.ts';
import type { TypedScript } from '../simulate/typed-script.ts';
import type { TraceEntry } from '../trace/model.ts';
import type { PersonQuestion } from '../simulate/person.ts';

/** The last good build. */
export interface BuildView {
  manifest: Manifest;
  hosts: { name: string; title: string; events: EventName[]; neverRun?: string }[];
  /** Kind, source, and what each host gets. The first row is the heading. */
  routes: string[][];
  leftOut: { heading: string; lines: string[] }[];
}

export interface ProjectView {
  build?: BuildView;
  /** Of the latest save. */
  diagnostics: Diagnostic[];
  milliseconds: number;
}

/** One line of the feed. */
export type FeedMessage = { type: 'project'; project: ProjectView } | { type: 'trace'; entries: TraceEntry[] };

/** Who acts in a simulation. Empty fields mean the root agent, in the project's folder. */
export interface SimulatedCaller extends TypedScript {
  session: string;
  agent: string;
  cwd: string;
}

export type Played =
  { problem: string } | { ms: number; payload: string; result: HookResult; woken?: HookResult | undefined };
export type HostAnswer = { host: string; title: string; neverRun?: string } & Played;

export interface Logged {
  /** What the routes printed meanwhile, and their errors. */
  log: string;
}

export interface StoreView {
  directory: string;
  label: string;
  simulated: boolean;
  head?: Head;
  hasNotices: boolean;
  /** Why it cannot be read. */
  problem?: string;
}

export interface RevisionView {
  revision: number;
  state: unknown;
  /** Absent for the oldest revision. */
  change?: Commit;
  /** The commits around it, newest first. */
  nearby: { revision: number; name: string; at: number }[];
}

/** Each is `POST /api/<name>`, with JSON both ways. */
export interface Procedures {
  /** With `wake`, it then waits for deferred work, and plays the turn that a notice starts. */
  simulate(request: {
    event: EventSpec;
    wake?: boolean;
    caller: SimulatedCaller;
  }): Promise<{ answers: HostAnswer[] } & Logged>;
  call(request: {
    host: string;
    tool: `${string}/${string}`;
    input: Record<string, unknown>;
    /** The person's answer to `elicit`: a JSON object, `decline` or `cancel`. */
    person?: string | undefined;
    caller: SimulatedCaller;
  }): Promise<{ ms: number; result: ToolResult; questions: PersonQuestion[] } & Logged>;
  /** Empties the simulator's stores. */
  reset(request: object): Promise<null>;
  stores(request: object): Promise<StoreView[]>;
  /** `known` is the head as the page last saw it. No later revision is listed. */
  revision(request: { directory: string; revision: number; known: Head }): Promise<RevisionView>;
  /** The newest of them, newest first. */
  notices(request: { directory: string }): Promise<{ notices: SentNotice[]; total: number }>;
  /** How the stores now have the notices that the trace has told of. */
  noticeStatuses(request: object): Promise<NoticeStatus[]>;
}
