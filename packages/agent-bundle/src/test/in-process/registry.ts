import type { Manifest, Setting } from '@agent-bundle/runtime/host';
import type { App } from '@agent-bundle/runtime/request';

/** What the preset makes of a project that builds. Its code is in the test's own bundle. */
export interface LoadedProject {
  root: string;
  /** Holds a folder for each host, with the files of its plugin. */
  plugins: string;
  app: App;
  manifest: Manifest;
  settings: Setting[];
}

/** Joins the preset's setup file, which is bundled with the tests, to the kit, which is not. */
export const registry: {
  loadProject?: () => Promise<LoadedProject | { diagnostics: string }>;
  cleanUps: (() => Promise<void>)[];
} = {
  cleanUps: [],
};
