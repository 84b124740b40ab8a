import { isKnown, type Options, type ShellCommand } from '@agent-bundle/runtime/shell';
import type { Finding } from '../../finding.ts';
import type { Step } from '../../line.ts';
import { NoAnswer } from '../../place.ts';
import { rootOf } from '../../work.ts';

/** A git command, with the arguments after its subcommand. */
export interface GitStep extends Step, Options {
  args: string[];
}

export interface GitRule {
  /** Its options that take a value. */
  valued?: string;
  judge(step: GitStep): Finding[] | Promise<Finding[]>;
}

/** Asks git where the command would run. Undefined if git refuses the question. */
export async function askGit({ command, place }: Step, ...args: string[]): Promise<string | undefined> {
  if (command.isRemote) throw new NoAnswer('it runs on another machine or in a container');
  if (![command.cwd, ...args].every(isKnown))
    throw new NoAnswer('its directory or a name in it is known only once it runs');
  if (!(await rootOf(command, place))) throw new NoAnswer(`git finds no repository in ${command.cwd}`);
  return place.git(command, ...args);
}

export async function isCommit(step: Step, name: string): Promise<boolean> {
  return (await askGit(step, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`)) !== undefined;
}

/** The values that the line gives one of git's settings. */
export function settingsOf({ env }: ShellCommand, key: RegExp): string[] {
  return Object.entries(env).flatMap(([name, value]) =>
    name.startsWith('GIT_CONFIG_KEY_') && key.test(value) ? (env[name.replace('KEY', 'VALUE')] ?? []) : [],
  );
}
