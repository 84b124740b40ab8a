import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { isOlder, ok, problem, type Verdict, versionIn } from './finding.ts';

/** Hooks run what is on `PATH`, which need not be what runs this command. */
async function checkProgram(name: string, oldest: string, fix: string): Promise<Verdict> {
  const output = await promisify(execFile)(name, ['--version']).catch(() => undefined);
  if (!output) return problem(`There is no ${name} on PATH.`, fix);
  const version = versionIn(output.stdout);
  return isOlder(version, oldest) ? problem(`${version} is too old.`, fix) : ok(version);
}

export function checkNode(): Promise<Verdict> {
  return checkProgram('node', '20.19', 'Put Node.js 20.19 or later on PATH.');
}

export function checkBash(): Promise<Verdict> {
  return checkProgram('bash', '3.2', 'Put bash 3.2 or later on PATH.');
}
