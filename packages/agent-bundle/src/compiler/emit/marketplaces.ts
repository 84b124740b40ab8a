import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Files, jsonFile, withBuiltIn } from '@agent-bundle/hosts';
import { messageOf } from '@agent-bundle/runtime/platform';
import { z } from 'zod';
import type { Report } from '../diagnostics.ts';
import type { Project } from '../project.ts';
import { artifactFolder } from './write.ts';

const marketplaceSchema = z.looseObject({ plugins: z.array(z.looseObject({ source: z.unknown() })) });

type Marketplace = z.output<typeof marketplaceSchema>;

/**
 * The files at the project's root that make its repository a marketplace, where they need to change.
 * They are the author's to edit: a build keeps only the entry of its own plugin up to date.
 */
export function pendingMarketplaces({ root, plugin, author, hosts, targets }: Project, report: Report): Files {
  const files: Files = {};
  for (const { name: target, installer } of withBuiltIn(hosts)) {
    const format = installer?.marketplace;
    if (!format) continue;
    const isBuilt = targets.includes(target);
    const exists = existsSync(join(root, format.file));
    const before = exists ? readMarketplace(root, format.file, report) : undefined;
    if (exists ? !before : !isBuilt) continue;

    const source = format.source(`./${artifactFolder}/${target}`);
    const plugins = [...(before?.plugins ?? [])];
    const found = plugins.findIndex((entry) => isDeepStrictEqual(entry.source, source));
    const index = found < 0 ? plugins.length : found;
    if (isBuilt) plugins[index] = { ...plugins[index], name: plugin.name, description: plugin.description, source };
    else plugins.splice(index, 1);
    const after = { ...(before ?? format.header(plugin, author)), plugins };
    if (!isDeepStrictEqual(after, before)) files[format.file] = jsonFile(after);
  }
  return files;
}

function readMarketplace(root: string, file: string, report: Report): Marketplace | undefined {
  try {
    const json: unknown = JSON.parse(new TextDecoder().decode(readFileSync(join(root, file))));
    // The parsed copy would have its keys in another order.
    if (marketplaceSchema.safeParse(json).success) return json as Marketplace;
    throw new Error('It has no list of "plugins".');
  } catch (error) {
    const fix = 'Correct it, or remove it and build again.';
    return void report('marketplace-unreadable', { file, cause: messageOf(error), fix });
  }
}
