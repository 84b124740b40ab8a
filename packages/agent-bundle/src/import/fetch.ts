import { mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { problem, spawnProgramSync } from '@agent-bundle/runtime/platform';
import { extract } from 'tar';
import { withoutLogin } from '../compiler/package-json.ts';

/** A URL that git takes, if `source` is one or GitHub's `owner/repo`. */
export function gitUrlOf(source: string): string | undefined {
  if (/^(https?|ssh|git|file):\/\/|^\w[\w.-]*@[\w.-]+:/.test(source)) return source;
  return /^\w[\w-]*\/[\w.-]+$/.test(source) ? `https://github.com/${source.replace(/\.git$/, '')}.git` : undefined;
}

/** Checks out one commit in a new folder of `scratch`, with the bytes that git stores. */
export function fetchRepository(url: string, revision: string | undefined, scratch: string): string {
  const cwd = mkdtempSync(join(scratch, 'git-'));
  const git = (...args: string[]): void => run('git', ['-c', 'core.autocrlf=false', ...args], cwd, url);
  git('clone', '--quiet', ...(revision ? ['--no-checkout'] : ['--depth=1']), '--', url, '.');
  if (revision) {
    git('fetch', '--quiet', '--', 'origin', revision);
    git('checkout', '--quiet', '--force', 'FETCH_HEAD');
  }
  git('submodule', '--quiet', 'update', '--init', '--recursive');
  return cwd;
}

/** Unpacks an npm package in a new folder of `scratch`, and runs none of its scripts. */
export function fetchPackage(spec: string, registry: string | undefined, scratch: string): string {
  const [cwd, folder] = [mkdtempSync(join(scratch, 'npm-')), mkdtempSync(join(scratch, 'package-'))];
  run('npm', ['pack', '--ignore-scripts', ...(registry ? [`--registry=${registry}`] : []), '--', spec], cwd, spec);
  extract({ sync: true, file: join(cwd, readdirSync(cwd)[0]!), cwd: folder, strip: 1 });
  return folder;
}

function run(program: string, args: string[], cwd: string, source: string): void {
  const { status, error, stderr } = spawnProgramSync(program, args, { cwd, encoding: 'utf8', windowsHide: true });
  if (status === 0) return;
  const why = error ? `There is no ${program} on PATH.` : stderr.trim().replaceAll(source, withoutLogin(source));
  const cause = `${withoutLogin(source)} could not be fetched. ${why}`;
  throw problem('program-failed', cause, 'Check the address, or import a copy that is on this machine.');
}
