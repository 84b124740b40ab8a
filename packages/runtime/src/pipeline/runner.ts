import type { ProgressListener } from '../document/decode.ts';
import type { AgentDocument } from '../document/nodes.ts';
import type { AgentEvent, FindShellFiles } from '../events/types.ts';
import type { Manifest, Route } from '../manifest/manifest.ts';
import type { RequestFacts } from '../events/request-facts.ts';
import type { HookCall, HostCodec, Outcome } from './codec.ts';
import type { CommandCall } from './commands.ts';
import type { Memos } from './memos.ts';
import type { HookRecord } from './record.ts';
import type { Verdict } from './verdict.ts';
import type { WakeAnswer } from './wake-check.ts';
import type { AskPerson } from '../document/question.ts';

export interface RenderOptions {
  /** An MCP call's arguments. */
  input?: unknown;
  onProgress?: ProgressListener;
  askPerson?: AskPerson | undefined;
  /** Up to `count` routes that are sure to be rendered next, for as long as none decides, rewrites or fails. */
  following?: ((count: number) => Route[]) | undefined;
}

/** Runs the routes of one request, wherever they live: in a renderer process, or in a test's own. */
export interface RouteRunner {
  /** Rejects if the route throws, dies or passes its timeout. */
  render(route: Route, options?: RenderOptions): Promise<AgentDocument>;
  rewrite(event: AgentEvent): void;
  /** The actor's pending notices that fit in `budget` characters. */
  lease(budget: number): Promise<string>;
  /** Whether one of the actor's pending notices wakes. */
  hasWake(): Promise<boolean>;
  /** Tells the ledger that the actor has ended. */
  depart(): Promise<unknown>;
}

/** Whoever passes this also closes what it opened, once the answer has gone. */
export type OpenRunner = (request: Omit<RequestFacts, 'plugin' | 'pluginRoot'>) => RouteRunner;

/** What answering takes, beside the request itself. */
export interface Pipeline {
  manifest: Manifest;
  codec: HostCodec;
  memos: Memos;
  /** Those that all of the user's plugins share. Absent where a plugin runs alone. */
  sharedMemos?: Memos;
  open: OpenRunner;
  /** Absent where no route has command hooks. */
  runCommands?(call: CommandCall): Promise<Verdict>;
  /** Absent where no notice wakes. */
  wakes?: Wakes | undefined;
  /** Absent where no route's `paths` select shell calls. */
  findShellFiles?: FindShellFiles;
  record?: HookRecord;
}

export interface Wakes {
  /** Runs `decide`, and notes what the event and its outcome tell of the agent. */
  watch(pipeline: Pipeline, call: HookCall, cwd: string, decide: () => Promise<Outcome>): Promise<Outcome>;
  /** Answers a waiter. */
  check(pipeline: Pipeline, call: HookCall, cwd: string): Promise<WakeAnswer>;
}
