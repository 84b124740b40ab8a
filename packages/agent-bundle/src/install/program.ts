import { homedir } from 'node:os';
import type { Host, HostProgram, Installer, ProgramOptions } from '@agent-bundle/hosts';
import { findProgram } from '@agent-bundle/runtime/platform';
import { type CommandResult, startCommand } from '../command.ts';

/** A host that has a command of its own. */
export interface InstallTarget extends Host {
  installer: Installer;
  /** Absent if the command is not on `PATH`. */
  program: HostProgram | undefined;
}

export type FoundTarget = InstallTarget & { program: HostProgram };

type Execute = (argv: string[], options: ProgramOptions) => Promise<CommandResult>;

const commandTimeoutMs = 120_000;

const onThisMachine: Execute = (argv, { cwd = homedir(), env, input = '', until }) =>
  startCommand(argv, { cwd, env: { ...process.env, ...env }, input, until, timeout: commandTimeoutMs }).done;

export function hostProgram(name: string, env: HostProgram['env'], execute: Execute): HostProgram {
  return {
    env,
    async run(args, options = {}) {
      const { code, stdout, stderr } = await execute([name, ...args], options);
      if (code !== 0) throw new Error(`"${[name, ...args].join(' ')}" failed:\n${(stdout + stderr).trim()}`);
      return stdout;
    },
  };
}

/** Those of `hosts` that a plugin can be installed into, whether or not this machine has them. */
export function installTargets(hosts: Host[]): InstallTarget[] {
  return hosts.flatMap((host) => {
    const { installer } = host;
    if (!installer) return [];
    const found = [installer.program, ...(installer.otherPrograms ?? [])].find((name) => findProgram(name));
    const program = found ? hostProgram(found, { ...process.env, HOME: homedir() }, onThisMachine) : undefined;
    return [{ ...host, installer, program }];
  });
}
