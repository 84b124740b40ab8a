import { existsSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import { relativeName } from '@agent-bundle/runtime/platform';
import type { ExternalItemFunctionData } from '@rspack/core';
import { ownFolders } from '../../source.ts';
import { sharedPackage } from '../project-code.ts';
import { packageOf } from './imports.ts';
import { findUp, packageJsonOf } from './packages.ts';

type Resolve = (folder: string, request: string) => Promise<string>;

/** In Node every CommonJS module has a default. A bundler gives none to one that was compiled from an ES module. */
const withDefault = `(all) => (all?.__esModule && !('default' in all) && Reflect.defineProperty(all, 'default', { value: all }), all)`;

/**
 * Leaves every import of a shipped package to Node, so that there is one copy of it.
 * `places` leads from the bundle to each, by its real folder.
 */
export function leaveToNode(
  root: string,
  places: Map<string, string>,
  onImport: (issuer: string, request: string, file: string) => void,
): (data: ExternalItemFunctionData) => Promise<string | undefined> {
  return async ({ context = root, request = '', contextInfo, dependencyType, getResolve }) => {
    const issuer = contextInfo?.issuer;
    if (!issuer || ownFolders.some((folder) => issuer.startsWith(folder))) return undefined;
    if (isBuiltin(request) || sharedPackage.test(request) || request.includes('?')) return undefined;
    const isImported = dependencyType === 'esm';
    // A package may have other files for bundlers, which Node cannot load.
    const asNode = { conditionNames: ['node', isImported ? 'import' : 'require'], mainFields: ['main'] };
    const file = await (getResolve!(asNode) as Resolve)(context, request).catch(() => undefined);
    const target = file && packageOf(root, issuer, request, file);
    if (!target || !places.has(target.folder)) return undefined;
    onImport(issuer, request, file);
    const path = `${places.get(target.folder)}/${relativeName(target.folder, file)}`;
    if (!isImported) return `commonjs ${path}`;
    return isEsModule(file) ? `import ${path}` : `var (${withDefault})(require(${JSON.stringify(path)}))`;
  };
}

function isEsModule(file: string): boolean {
  if (!file.endsWith('.js')) return file.endsWith('.mjs');
  const scope = findUp(dirname(file), (folder) => existsSync(join(folder, 'package.json')));
  return scope !== undefined && packageJsonOf(scope).type === 'module';
}
