import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Files, fieldsOf, jsonFile, listOf, readLayer, withBuiltIn } from '@agent-bundle/hosts';
import type { Compilation } from '../compile.ts';
import { artifactFolder } from './write.ts';

const mark = { generatedBy: 'agent-bundle' };

/**
 * The manifests at the project's root that lead a host to its own build, where they need to change or to go.
 * One without our mark is the author's, and is left alone.
 */
export function pendingRepositoryManifests({ project, artifact }: Compilation): { writes: Files; leftovers: string[] } {
  const [writes, leftovers] = [{} as Files, [] as string[]];
  const hosts = withBuiltIn(project.hosts);
  // A host would take such a manifest in place of whichever plugin the person picks.
  const listsOthers = hosts.some(({ installer }) => {
    const listed = installer?.marketplace && readLayer(join(project.root, installer.marketplace.file)).settings.plugins;
    return listOf(listed).some(
      (entry) => !JSON.stringify(fieldsOf(entry).source ?? '').includes(`./${artifactFolder}/`),
    );
  });
  for (const { name, installer } of hosts) {
    const format = installer?.repositoryManifest;
    if (!format) continue;
    const path = join(project.root, format.file);
    const before = existsSync(path) ? readLayer(path).settings : undefined;
    if (before && before.generatedBy !== mark.generatedBy) continue;
    const files = listsOthers ? undefined : artifact[name];
    const after = files && { ...mark, ...format.fields(files, `${artifactFolder}/${name}`) };
    if (isDeepStrictEqual(after, before)) continue;
    if (after) writes[format.file] = jsonFile(after);
    else leftovers.push(format.file);
  }
  return { writes, leftovers };
}
