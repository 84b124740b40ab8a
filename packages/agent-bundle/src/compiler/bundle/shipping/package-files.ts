import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileVersion } from '@agent-bundle/runtime/platform';
import { looksLikeSecret } from '@agent-bundle/runtime/secrets';
import { globSync } from 'tinyglobby';
import { platformsOf } from '../../../binaries.ts';
import { keepRunBit } from '../../../write-files.ts';
import { isInstalled } from '../../source.ts';
import { readFiles } from '../../content/files.ts';
import type { Report } from '../../diagnostics.ts';

/** No program reads these, or they would mislead git or a host that looks for skills. */
const unread = [
  'node_modules/**',
  '**/node_modules/{.bin,.cache}/**',
  '**/{.git,.github}/**',
  '**/{.gitignore,.gitattributes,.npmignore,.DS_Store,SKILL.md}',
  '**/*.{js,cjs,mjs,ts,cts,mts,wasm}.map',
  '{README,readme,Readme,CHANGELOG,changelog,HISTORY,History}{,.md,.markdown}',
];

/** An addon's sources, and what compiling it leaves behind, which names this machine's folders. */
const compilerFiles = [
  '**/*.{c,cc,cpp,h,hpp,gyp,gypi,mk,o,a,obj,lib,exp,pdb,iobj,ipdb,sln,vcxproj,filters}',
  'build/{Makefile,binding.Makefile,gyp-mac-tool}',
  'build/{deps,node_gyp_bins}/**',
  'build/{Release,Debug}/{.deps,obj,obj.target}/**',
  '**/node-addon-api*/**',
];

export function isCompiledOnInstall(folder: string): boolean {
  return existsSync(join(folder, 'binding.gyp'));
}

/** So that a save reads a package again only once it was installed or compiled anew. */
const installed = new Map<string, { version: string; files: Record<string, Buffer> }>();

/** A program is known by its header, since Windows has no run bit to go by. */
function readInstalled(file: string): Buffer {
  const bytes = readFileSync(file);
  if (platformsOf(bytes).length > 0) keepRunBit(bytes);
  return bytes;
}

/** All of a package, since nobody can know which of its files it will read. */
export function readPackage(folder: string, report: Report): Record<string, Buffer> {
  const ignore = [...unread, ...(isCompiledOnInstall(folder) ? compilerFiles : [])];
  const list = (more: string[]): string[] => globSync('**', { cwd: folder, dot: true, ignore: [...ignore, ...more] });
  if (isInstalled(folder)) {
    const version = ['package.json', 'build/Release'].map((path) => fileVersion(join(folder, path))).join();
    if (installed.get(folder)?.version !== version) {
      const entries = list([])
        .sort()
        .map((path) => [path, readInstalled(join(folder, path))]);
      installed.set(folder, { version, files: Object.fromEntries(entries) });
    }
    return installed.get(folder)!.files;
  }
  // A linked package is somebody's working folder, and may be a plugin project too.
  const paths = list(['**/.*/**', 'artifact/**', '**/*.{log,tsbuildinfo}']).filter((path) => !looksLikeSecret(path));
  return readFiles(folder, '.', paths, report);
}
