import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Bundler, openBundler } from './bundle/bundler.ts';
import type { BundleMode } from './bundle/renderer.ts';
import { type Inspector, openInspector } from './inspect.ts';

/** The parts of the compiler that are slow to start. `build` uses them once, and `dev` keeps them warm. */
export interface Toolchain {
  root: string;
  mode: BundleMode;
  bundler: Bundler;
  inspector: Inspector;
  close(): Promise<void>;
}

export function openToolchain(folder: string, mode: BundleMode): Toolchain {
  // The bundler reports real paths, which are then made relative to this one.
  const root = existsSync(folder) ? realpathSync(folder) : resolve(folder);
  const bundler = openBundler(root, mode);
  const inspector = openInspector(root, bundler.path);
  function close(): Promise<void> {
    inspector.close();
    return bundler.close();
  }
  return { root, mode, bundler, inspector, close };
}
