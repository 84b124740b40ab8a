import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram, system } from '@agent-bundle/runtime/platform';
import { type Built, targetFolder } from '../built.ts';
import { nodeLauncher, recentNode } from '../compiler/emit/launcher.ts';
import { isOlder, ok, problem, type Verdict, versionIn } from './finding.ts';

const launcherFile = 'launcher/node.sh';
const firstNodeUnfit = 'This plugin runs on the first Node.js on PATH, which is missing or too old.';

async function outputOf(program: string, args: string[]): Promise<string | undefined> {
  return (await promisify(execFile)(program, args).catch(() => undefined))?.stdout.trim();
}

/** Asks the launcher, whose choice need not be the Node that runs this command. */
export async function checkNode({ root, targets }: Built): Promise<Verdict> {
  const fix = 'Put a current Node.js first on PATH.';
  if (!system.hasBash) {
    const first = findProgram('node');
    const version = first && (await outputOf(first, ['--version']));
    return version?.match(recentNode) ? ok(`${versionIn(version)}, at ${first}`) : problem(firstNodeUnfit, fix);
  }
  const node = await outputOf('bash', ['-p', '-c', nodeLauncher(), launcherFile, '--which']);
  if (!node) return problem('The launcher finds no Node.js that it can run on.', fix);
  const hasLauncher = targets.some((target) => existsSync(join(targetFolder(root, target), launcherFile)));
  if (!hasLauncher && node !== findProgram('node')) return problem(firstNodeUnfit, fix);
  return ok(`${versionIn((await outputOf(node, ['--version'])) ?? '')}, at ${node}`);
}

/** Hooks run the bash that is on `PATH`. */
export async function checkBash(): Promise<Verdict> {
  const fix = 'Put bash 3.2 or later on PATH.';
  const output = await outputOf('bash', ['--version']);
  if (!output) return problem('There is no bash on PATH.', fix);
  return isOlder(versionIn(output), '3.2') ? problem(`${versionIn(output)} is too old.`, fix) : ok(versionIn(output));
}
