import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { usesDefer } from '../defer.ts';
import { routeSources, type Sources } from '../discover.ts';
import { usesElicit } from '../elicit.ts';
import type { Project } from '../project.ts';
import { planStorage, type StoragePlan } from '../storage.ts';
import { findTalks, type Talks } from '../talks.ts';
import type { Bundler, RendererBundle } from './bundler.ts';
import { rendererEntry } from './entry.ts';

export interface ProjectBundle extends RendererBundle {
  storage: StoragePlan;
  talks: Talks;
  elicits: boolean;
  entry: string;
}

interface Uses {
  defer: boolean;
  talks: Talks;
  elicits: boolean;
}

/**
 * Bundles a project with the parts of the handle that it uses. Which those are shapes the entry, but depends on
 * what the entry imports. So it is guessed from the files at hand, and only a wrong guess costs a second pass.
 */
export async function bundleProject(
  project: Project,
  sources: Sources,
  standIns: Record<string, string>,
  bundler: Bundler,
): Promise<ProjectBundle> {
  const hasProviders = sources.providers.length > 0;
  const usesOf = (files: string[]): Uses => ({
    defer: !project.notices && usesDefer(files, hasProviders),
    talks: findTalks(files, hasProviders),
    elicits: usesElicit(files),
  });
  async function bundle({ defer, talks, elicits }: Uses): Promise<ProjectBundle> {
    const storage = planStorage(project, sources, defer);
    const entry = rendererEntry(project, sources, storage, { talks, elicits });
    return { ...(await bundler.bundle(entry, standIns)), storage, talks, elicits, entry };
  }

  const { files: lastBundled } = bundler.inputs();
  const atHand = [...[...routeSources(sources), ...sources.providers].map(({ file }) => file), ...sources.others];
  const guess = usesOf(lastBundled.length > 0 ? lastBundled : atHand.map((file) => join(project.root, file)));
  const first = await bundle(guess);
  const found = usesOf(bundler.inputs().files);
  return isDeepStrictEqual(found, guess) ? first : bundle(found);
}
