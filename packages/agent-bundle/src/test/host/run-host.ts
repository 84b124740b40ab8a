import type { SessionOptions, Target } from '@agent-bundle/hosts';
import { drivenHost } from './drivers.ts';
import { createHostHome, type HostHome, type Run, type RunOptions } from './home.ts';
import type { Step } from './steps.ts';

export interface HostRunOptions extends Partial<SessionOptions>, Pick<RunOptions, 'env' | 'timeout' | 'answers'> {
  /** A plugin folder built for this host. Leave it out when `home` has the plugin already. */
  plugin?: string;
  /** Where the agent works. Its steps really run, so give it a scratch folder. */
  cwd: string;
  steps: Step[];
  /** A home to share between runs. By default the run has its own, which is gone when it resolves. */
  home?: HostHome;
}

export interface HostRun extends Run {
  /** What the host printed for the person. */
  shown: string;
}

/**
 * Runs one headless session of a real host against a scripted model, and resolves to what that model received.
 * It rejects if the host fails, or with the error of a step's callback.
 *
 * @example
 * const run = await runHost('claude', { plugin: 'artifact/claude', cwd, steps: [{ shell: 'git reset --hard' }] });
 * expect(run.steps[0].result).toContain('uncommitted work');
 */
export async function runHost(host: Target, options: HostRunOptions): Promise<HostRun> {
  const { plugin, cwd, steps, env, timeout, answers } = options;
  const { prompt = 'Follow the script.', permissions = 'allow', resume = false, trustHooks = true } = options;
  const { program, driver } = drivenHost(host);
  const home = options.home ?? (await createHostHome({ hosts: [host] }));
  try {
    if (plugin) await home.install(host, plugin);
    const args = driver.cli.session({ prompt, permissions, resume, trustHooks }, home.path);
    const run = await home.run([program, ...args], { cwd, steps, env, timeout, answers });
    const shown = driver.cli.shown(run.stdout, run.stderr);
    const isRefused = run.requests.length === 0 && driver.cli.isRefusal?.(shown);
    if (run.code !== 0 && !isRefused) throw new Error(`${program} exited with code ${run.code}:\n${shown}`);
    return { ...run, shown };
  } finally {
    if (!options.home) await home.close();
  }
}
