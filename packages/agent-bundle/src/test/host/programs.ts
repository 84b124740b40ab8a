import { existsSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { shellWord } from '@agent-bundle/hosts';
import which from 'which';
import type { DrivenHost } from './drivers.ts';

// Linked one by one, because a folder such as /usr/bin may also hold the person's own agent.
const systemTools =
  `bash sh git awk basename cat chmod cp cut date diff dirname echo env false find grep head id kill ln ls
  mkdir mktemp mv pgrep printenv printf ps pwd readlink realpath rm rmdir sed seq sleep sort stat tail tee test touch tr
  true uname uniq wc which xargs`.split(/\s+/);

/** Where a system program is, if this machine has it. */
export function findProgram(name: string): string | undefined {
  const found = which.sync(name, { path: [process.env.PATH, '/usr/sbin', '/sbin'].join(delimiter), nothrow: true });
  return found ? resolve(found) : undefined;
}

/** A file in the project's own `node_modules`. Node's resolver would also accept a global install. */
function findInProject(project: string, ...path: string[]): string | undefined {
  const file = join(project, 'node_modules', ...path);
  if (existsSync(file)) return realpathSync(file);
  return dirname(project) === project ? undefined : findInProject(dirname(project), ...path);
}

export function findHost({ driver: { cli } }: DrivenHost, project: string): string | undefined {
  const { entry, platformEntry } = cli;
  return (platformEntry && findInProject(project, platformEntry)) || findInProject(project, cli.package, entry);
}

/** This Node, or that of the project's `node` package for a host that needs a newer one. */
function nodeFor({ title, driver: { cli } }: DrivenHost, project: string): string {
  if (process.versions.node.localeCompare(cli.node ?? '', 'en', { numeric: true }) >= 0) return process.execPath;
  const packages = ['node', `node-${process.platform}-${process.arch}`];
  const node = packages.map((name) => findInProject(project, name, 'bin/node')).find(Boolean);
  if (node) return node;
  throw new Error(`${title} needs Node ${cli.node}. Run the tests on one, or add "node" as a dev dependency.`);
}

/** Fills the one folder of a scratch home's `PATH`. */
export function linkPrograms(bin: string, hosts: DrivenHost[], project: string): void {
  mkdirSync(bin);
  symlinkSync(process.execPath, join(bin, 'node'));
  for (const tool of new Set([...systemTools, ...hosts.flatMap(({ driver }) => driver.cli.needs ?? [])])) {
    const program = findProgram(tool);
    if (program) symlinkSync(program, join(bin, tool));
  }
  for (const host of hosts) {
    const entry = findHost(host, project);
    if (!entry) continue;
    const words = /\.[cm]?js$/.test(entry) ? [nodeFor(host, project), entry] : [entry];
    const script = `#!/bin/sh\nexec ${words.map(shellWord).join(' ')} "$@"\n`;
    writeFileSync(join(bin, host.program), script, { mode: 0o755 });
  }
}
