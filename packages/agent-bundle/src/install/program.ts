import { homedir } from 'node:os';
import type { Host, HostProgram, Installer, ProgramOptions, SwitchedOff } from '@agent-bundle/hosts';
import which from 'which';
import { type CommandResult, startCommand } from '../command.ts';

/** A host that has a command of its own. */
export interface InstallTarget extends Host {
  installer: Installer;
  /** Absent if the command is not on `PATH`. */
  program: HostProgram | undefined;
}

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
    const path = which.sync(installer.program, { nothrow: true });
    const program = path
      ? hostProgram(installer.program, { ...process.env, HOME: homedir() }, onThisMachine)
      : undefined;
    return [{ ...host, installer, program }];
  });
}

export function describeSwitch(title: string, { cause, when }: SwitchedOff): string {
  return `Hooks of this plugin are switched off in ${title}${when ? ` ${when}` : ''}. ${cause}`;
}

export function describeUntrusted(title: string, count: number): string {
  return `${title} silently skips hooks that you have not trusted: ${count} now.`;
}
