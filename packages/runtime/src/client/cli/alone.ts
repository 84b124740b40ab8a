import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { type Manifest, runtimeFiles } from '../../manifest/manifest.ts';
import type { Alone, OpenAlone } from '../../wire/alone.ts';
import { sqliteFlags } from '../../wire/renderer-process.ts';
import { findWorkerNode } from '../connect.ts';

/** Loads the project's code into this process, for a sandbox that lets it reach no worker. */
export function loadAlone(manifest: Manifest, pluginRoot: string, host: string): Alone {
  const node = findWorkerNode(manifest, pluginRoot) ?? process.execPath;
  if (node !== process.execPath || sqliteFlags.some((flag) => !process.execArgv.includes(flag))) {
    const { status } = spawnSync(node, [...sqliteFlags, ...process.argv.slice(1)], { stdio: 'inherit' });
    process.exit(status ?? 1);
  }
  // What a route prints is no part of its answer.
  globalThis.console = new console.Console(process.stderr);
  const bundle = join(pluginRoot, runtimeFiles.renderer);
  const { app } = createRequire(bundle)(bundle) as { app: { openAlone: OpenAlone } };
  return app.openAlone({ plugin: manifest.plugin.name, pluginRoot, host });
}
