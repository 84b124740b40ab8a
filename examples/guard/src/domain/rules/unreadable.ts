// What the guard does where a line cannot be followed.
import { isKnown, readShell, type ShellCommand, type ShellGap, type ShellReading } from '@agent-bundle/runtime/shell';
import { ask, type Finding } from '../finding.ts';
import { isGitRule } from './git/index.ts';

const ALARMING =
  /\b(rm\s+(-\w+\s+){0,3}-\w*r|rmtree|git\b.{0,80}\s(reset|clean|restore|checkout|push|stash|branch)\b|-delete|shred|mkfs|dd\s.{0,80}of=|destroy|drop\s+table)/i;
const FETCHES = /^(curl|wget|nc|base64|xxd|openssl|rev|gunzip|iwr|irm|invoke-webrequest|invoke-restmethod)$/;
const SHELL = /^(\w{0,3}sh|pwsh|powershell|cmd|xargs|parallel)$/;

function matters({ kind, program = '' }: ShellGap, { commands }: ShellReading, line: string): boolean {
  // A shell runs nothing of a line that does not parse. But it may accept one that the reader does not.
  if (kind === 'syntax') return ALARMING.test(line);
  if (kind !== 'script' || SHELL.test(program)) return true;
  // `eval "$(tool init)"` is everyday set-up, and `eval "$(curl …)"` is not.
  return commands.some((command) => FETCHES.test(command.program)) || ALARMING.test(line);
}

export function gapsIn(reading: ShellReading, line: string): Finding[] {
  const gap = reading.gaps.find((each) => matters(each, reading, line));
  return gap
    ? ask('unreadable', `The guard cannot check this command: ${gap.reason}. Write it out plainly, in smaller steps.`)
    : [];
}

/** `$GIT reset --hard` and `$RM -rf ~` show by their arguments what they are. */
export function withLikelyProgram(command: ShellCommand): ShellCommand {
  const { program, args, cwd } = command;
  if (isKnown(program)) return command;
  // The reader has already read `$SUDO rm` as `rm`.
  if (isGitRule(args[0]) && !/^(rm|add)$/.test(args[0]!)) return { ...command, program: 'git' };
  if (!/^-(rf|fr)$/i.test(args[0] ?? '')) return command;
  const words = args.map((arg) => `'${arg.replaceAll("'", '')}'`);
  return {
    ...command,
    program: 'rm',
    files: readShell(`rm ${words.join(' ')}`, { cwd, shell: 'posix' }).commands[0]?.files ?? [],
  };
}
