// What the page and its server say to each other. Both import it, so it holds types only.
import type { EventSpec } from '@agent-bundle/hosts';
import type { NoticeStatus } from '@agent-bundle/runtime/client';
import type { EventName, Manifest } from '@agent-bundle/runtime/host';
import type { SentNotice } from '@agent-bundle/runtime/notices';
import type { Commit, Head } from '@agent-bundle/runtime/store';
import type { Progress } from '@modelcontextprotocol/sdk/types.js';
import type { Diagnostic } from '../compiler/diagnostics.ts';
import type { Attempt, HookResult } from '../simulate/plugin.ts';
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
  /** Tells one save from the next. */
  builtAt: number;
}

/** One line of the feed. */
export type FeedMessage = { type: 'project'; project: ProjectView } | { type: 'trace'; entries: TraceEntry[] };

/** Who acts in a simulation. Empty fields mean the root agent, in the project's folder. */
export interface SimulatedCaller extends TypedScript {
  session: string;
  agent: string;
  parent: string;
  cwd: string;
}

export type Played =
  { problem: string } | ({ ms: number; payload: string; result: HookResult; woken?: HookResult | undefined } & Logged);
export type HostAnswer = { host: string; title: string; neverRun?: string } & Played;

export interface Logged {
  /** What the routes printed meanwhile. */
  log: string;
  /** Empty unless one of them failed. */
  errors: string;
}

/** What the forms' fields hold, by key. */
export type Drafts = Record<string, string>;

export interface StoreView {
  /** Its folder, or its name in PostgreSQL. */
  location: string;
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

/** Each is `POST /api/<name>`, with JSON both ways. A `signal` aborts once the page no longer waits for the answer. */
export interface Procedures {
  /** With `wake`, it then waits for deferred work, and plays the turn that a notice starts. */
  simulate(
    request: {
      event: EventSpec;
      wake?: boolean;
      caller: SimulatedCaller;
    },
    signal: AbortSignal,
  ): Promise<{ answers: HostAnswer[] }>;
  call(
    request: {
      /** Names the call for `progress`. */
      id: string;
      host: string;
      tool: `${string}/${string}`;
      input: Record<string, unknown>;
      /** The person's answer to `elicit`: a JSON object, `decline` or `cancel`. */
      person?: string | undefined;
      caller: SimulatedCaller;
    },
    signal: AbortSignal,
  ): Promise<{ ms: number; questions: PersonQuestion[] } & Attempt & Logged>;
  /** The latest report of a call that is still running. */
  progress(request: { id: string }): Promise<Progress | null>;
  /** Keeps the changes, and gives all that is kept. */
  drafts(request: { changes: Drafts }): Promise<Drafts>;
  /** Empties the simulator's stores. */
  reset(request: object): Promise<null>;
  stores(request: object): Promise<StoreView[]>;
  /** `known` is the head as the page last saw it. No later revision is listed. */
  revision(request: { location: string; revision: number; known: Head }): Promise<RevisionView>;
  /** The newest of them, newest first. */
  notices(request: { location: string }): Promise<{ notices: SentNotice[]; total: number }>;
  /** How the stores now have the notices that the trace has told of. */
  noticeStatuses(request: object): Promise<NoticeStatus[]>;
}
