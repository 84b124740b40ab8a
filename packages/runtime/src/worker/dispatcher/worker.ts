import type { FindShellFiles } from '../../events/types.ts';
import type { HostCodecs } from '../../pipeline/codec.ts';
import type { Manifest } from '../../manifest/manifest.ts';
import type { RunCommands } from '../../pipeline/commands.ts';
import type { Memos } from '../../pipeline/memos.ts';
import type { Wakes } from '../../pipeline/runner.ts';
import type { Tracer } from '../trace/tracer.ts';
import type { Pool } from './pool.ts';

/** What every connection of one worker shares. */
export interface Worker {
  manifest: Manifest;
  codecs: HostCodecs;
  /** Absent from a build without command hooks. */
  runCommands?: RunCommands;
  /** Absent from a build whose `paths` select no shell call. */
  findShellFiles?: FindShellFiles;
  /** Absent from a build that wakes nobody. */
  wakes?: Wakes | undefined;
  memos: Memos;
  sharedMemos: Memos;
  pool: Pool;
  tracer: Tracer;
  /** Keeps the worker from exiting until the returned function is called. */
  hold(): () => void;
}
