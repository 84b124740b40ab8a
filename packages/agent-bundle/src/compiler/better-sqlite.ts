// The store's optional engine. It depends on the machine, so it is no part of the build's hash.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Files } from '@agent-bundle/hosts';
import { runtimeFiles } from '@agent-bundle/runtime/host';
import { nativeTarget } from '@agent-bundle/runtime/platform';
import { nodeAbiOf } from '../binaries.ts';
import { bundleApart } from './bundle/scripts.ts';
import { findPackage } from './bundle/shipping/packages.ts';
import type { Report } from './diagnostics.ts';
import { betterSqliteFilesIn } from './emit/write.ts';
import type { Project } from './project.ts';

const name = 'better-sqlite3';

/**
 * For a project that uses better-sqlite3: this machine's binary, and those that other machines have left in `built`,
 * the targets' folders. Each has its own JavaScript beside it, because the two must be of one version.
 */
export async function betterSqliteFiles(project: Project, built: string[], report: Report): Promise<Files> {
  const installed = findPackage(name, project.root)?.folder;
  if (!installed && !project.dependencies.includes(name)) return {};
  const kept = new Map(built.flatMap((folder) => betterSqliteFilesIn(folder).map((path) => [path, folder])));
  return {
    ...Object.fromEntries([...kept].map(([path, folder]) => [path, readFileSync(join(folder, path))])),
    ...(installed && (await ownFiles(installed, report))),
  };
}

/** By the text of the package's `package.json`, so that `dev` bundles it once. */
const bundled = new Map<string, string>();

async function ownFiles(folder: string, report: Report): Promise<Files> {
  const file = join(folder, 'build/Release/better_sqlite3.node');
  if (!existsSync(file)) return {};
  const binary = readFileSync(file);
  // From the binary itself, because another Node than this one may have installed it.
  const modules = nodeAbiOf(binary) ?? process.versions.modules;
  const target = nativeTarget({ ...process, versions: { ...process.versions, modules } });

  const version = readFileSync(join(folder, 'package.json'), 'utf8');
  if (!bundled.has(version)) {
    const { code, problems } = await bundleApart(folder, (base) => ({
      ...base,
      entry: { library: './lib/index.js' },
      output: { ...base.output, library: { type: 'commonjs2' } },
      // It searches for the binary, whose path we give.
      resolve: { alias: { bindings: false } },
    }));
    for (const problem of problems) report('compile-failed', problem);
    if (problems.length > 0) return {};
    bundled.set(version, code['library.cjs']!);
  }
  const path = `${runtimeFiles.betterSqlite}/${target}`;
  return { [`${path}.cjs`]: bundled.get(version)!, [`${path}.node`]: binary };
}
