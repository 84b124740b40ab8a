import { join } from 'node:path';
import { usesDefer } from '../defer.ts';
import { routeSources, type Sources } from '../discover.ts';
import type { Project } from '../project.ts';
import { planStorage, type StoragePlan } from '../storage.ts';
import type { Bundler, RendererBundle } from './bundler.ts';
import { rendererEntry } from './entry.ts';

export interface ProjectBundle extends RendererBundle {
  storage: StoragePlan;
  entry: string;
}

/**
 * Bundles a project with the parts of the store that it uses. Whether it uses `defer` shapes the entry, but depends on
 * what the entry imports. So it is guessed from the files at hand, and only a wrong guess costs a second pass.
 */
export async function bundleProject(
  project: Project,
  sources: Sources,
  standIns: Record<string, string>,
  bundler: Bundler,
): Promise<ProjectBundle> {
  const defers = (files: string[]): boolean => !project.notices && usesDefer(files, sources.providers.length > 0);
  async function bundle(withDefer: boolean): Promise<ProjectBundle> {
    const storage = planStorage(project, sources, withDefer);
    const entry = rendererEntry(project, sources, storage);
    return { ...(await bundler.bundle(entry, standIns)), storage, entry };
  }

  const { files: lastBundled } = bundler.inputs();
  const atHand = [...[...routeSources(sources), ...sources.providers].map(({ file }) => file), ...sources.others];
  const guess = defers(lastBundled.length > 0 ? lastBundled : atHand.map((file) => join(project.root, file)));
  const first = await bundle(guess);
  return defers(bundler.inputs().files) === guess ? first : bundle(!guess);
}
