import { join } from 'node:path';
import { type Manifest, runtimeFiles } from '@agent-bundle/runtime/host';
import { killGroup, system } from '@agent-bundle/runtime/platform';
import { type CommandResult, startCommand } from '../command.ts';

export interface CliOptions {
  /** Where the command line is typed. */
  cwd?: string;
  /** Ends a `--watch` once all that it has printed satisfies this. */
  until?(stdout: string): boolean;
}

/** Runs a built plugin's command line through its launcher, as a person would. */
export function runBuiltCli(
  root: string,
  { plugin, cli }: Manifest,
  args: string[],
  { until, ...place }: CliOptions & { cwd: string; env: NodeJS.ProcessEnv; timeout: number },
): Promise<CommandResult> {
  if (!cli) throw new Error(`${plugin.name} has no CLI route. Add one, as src/cli/<name>.tsx.`);
  // A batch file cannot be given every word whole.
  const program = system.hasFileModes
    ? [join(root, 'bin', plugin.name)]
    : [process.execPath, join(root, runtimeFiles.cliLauncher)];
  function interrupt(stdout: string): boolean {
    if (until?.(stdout)) killGroup(running.pid, 'SIGINT');
    return false;
  }
  const running = startCommand([...program, ...args], { ...place, input: '', until: interrupt });
  return running.done;
}
