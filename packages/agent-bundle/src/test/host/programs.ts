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

/** A host's start script in the project's own `node_modules`. Node's resolver would also accept a global install. */
export function findHost(host: DrivenHost, project: string): string | undefined {
  const { cli } = host.driver;
  const entry = join(project, 'node_modules', cli.package, cli.entry);
  if (existsSync(entry)) return realpathSync(entry);
  return dirname(project) === project ? undefined : findHost(host, dirname(project));
}

/** Fills the one folder of a scratch home's `PATH`. */
export function linkPrograms(bin: string, hosts: DrivenHost[], project: string): void {
  mkdirSync(bin);
  symlinkSync(process.execPath, join(bin, 'node'));
  for (const tool of systemTools) {
    const program = findProgram(tool);
    if (program) symlinkSync(program, join(bin, tool));
  }
  for (const host of hosts) {
    const entry = findHost(host, project);
    if (!entry) continue;
    const script = `#!/bin/sh\nexec ${shellWord(process.execPath)} ${shellWord(entry)} "$@"\n`;
    writeFileSync(join(bin, host.program), script, { mode: 0o755 });
  }
}
