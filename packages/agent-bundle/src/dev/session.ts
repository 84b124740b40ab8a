import { join } from 'node:path';
import { messageOf } from '@agent-bundle/runtime/platform';
import { dismiss, recordedWorkers } from '@agent-bundle/runtime/client';
import Watchpack from 'watchpack';
import { findBuilt } from '../built.ts';
import { type BuildResult, rebuild } from '../compiler/build.ts';
import type { Compilation } from '../compiler/compile.ts';
import { copiedFolders } from '../compiler/content/copies.ts';
import { diagnosticCodes } from '../compiler/diagnostics.ts';
import { configFile } from '../compiler/project.ts';
import { openToolchain } from '../compiler/toolchain.ts';

export interface DevState {
  /** Of the latest save. */
  result: BuildResult;
  /** What `artifact/` holds. Absent until a build of this session has succeeded. */
  lastGood: Compilation | undefined;
  /** How long the latest build took. */
  milliseconds: number;
}

export interface DevSession {
  /** The project's real path. */
  root: string;
  current(): DevState;
  /** Calls `listener` after each later build, good or not. Returns the function that ends this. */
  subscribe(listener: (state: DevState) => void): () => void;
  close(): Promise<void>;
}

/** Long enough for an editor to finish writing one file. */
const settleMs = 10;
/** The hook that follows a save needs the processor more than the next build does. */
const idleMs = 400;

/**
 * Builds a project, and again on every save. A broken save leaves the last good artifact in place.
 * It resolves after the first build, whatever its result.
 *
 * @example
 * const dev = await startDev('my-plugin');
 * dev.subscribe(({ result }) => console.log(result.ok ? 'Rebuilt.' : result.diagnostics));
 */
export async function startDev(folder: string): Promise<DevSession> {
  const toolchain = openToolchain(folder, 'development');
  const { root, bundler, inspector } = toolchain;
  const watcher = new Watchpack({ aggregateTimeout: settleMs });
  const settings = [configFile, 'package.json', 'tsconfig.json'].map((file) => join(root, file));
  const directories = ['src', 'assets', ...copiedFolders].map((name) => join(root, name));
  const listeners = new Set<(state: DevState) => void>();
  let state: DevState | undefined;
  let idle: NodeJS.Timeout | undefined;
  let queued = false;
  let closed = false;

  async function buildAndWatch(): Promise<void> {
    queued = false;
    clearTimeout(idle);
    const startTime = Date.now();
    const previous = findBuilt(root)?.manifest;
    const result = await rebuild(toolchain).catch(crashed);
    if (previous && result.ok && previous.build !== result.manifest.build) {
      for (const worker of recordedWorkers(previous.plugin.name)) if (worker.build === previous.build) dismiss(worker);
    }
    if (closed) return;
    state = { result, lastGood: result.ok ? result : state?.lastGood, milliseconds: Date.now() - startTime };
    const { files, missing } = bundler.inputs();
    const configFiles = [...settings, ...(state.lastGood?.project.inputs ?? [])];
    watcher.watch({ files: [...files, ...configFiles], directories, missing, startTime });
    idle = setTimeout(() => inspector.prepare(), idleMs);
    for (const listener of listeners) listener(state);
  }

  // The watcher's first scan reports missing files as removed and recent ones as saved. Those reports are dropped here.
  await new Promise<void>((resolve) => watcher.once('ready', resolve).watch({ files: settings, directories }));
  watcher.getAggregated();

  let building = buildAndWatch();
  watcher.on('aggregated', (changed: Set<string>, removed: Set<string>) => {
    bundler.invalidate(changed, removed);
    if (queued) return;
    queued = true;
    building = building.then(() => (closed ? undefined : buildAndWatch()));
  });
  await building;

  return {
    root,
    current: () => state!,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    async close() {
      closed = true;
      clearTimeout(idle);
      watcher.close();
      await building;
      await toolchain.close();
    },
  };
}

/** A file may vanish while it is being read, as when a branch is checked out. */
function crashed(error: unknown): BuildResult {
  const problem = { file: 'src', cause: messageOf(error), fix: 'Save again.' };
  return { ok: false, diagnostics: [{ code: diagnosticCodes['compile-failed'], ...problem }] };
}
