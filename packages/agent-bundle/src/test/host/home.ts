import { existsSync, mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Target } from '@agent-bundle/hosts';
import { system } from '@agent-bundle/runtime/platform';
import { startCommand, type CommandResult, type RunningCommand } from '../../command.ts';
import { hostProgram } from '../../install/program.ts';
import { writeFiles } from '../../write-files.ts';
import { type DrivenHost, drivenHost, drivenHosts } from './drivers.ts';
import { serveModel } from './model-server.ts';
import { openNetwork } from './network.ts';
import { pluginName } from './plugin-name.ts';
import { findHost, linkPrograms } from './programs.ts';
import { createScript, type Transcript } from './script.ts';
import type { Step } from './steps.ts';

export interface HomeOptions {
  /** The folder whose `node_modules` holds the hosts. Default: the current directory. */
  project?: string;
  /** The hosts to put on `PATH`. Default: the built-in ones that the project has. */
  hosts?: Target[];
}

export interface RunOptions {
  /** Default: the home. */
  cwd?: string;
  /** Added to the scratch environment; `undefined` removes a variable. */
  env?: Record<string, string | undefined>;
  /** What the model does for any host that the command starts. */
  steps?: Step[];
  /** The host runs with its tools off. Otherwise a request without tools is taken for the host's own summary. */
  toolless?: boolean;
  /** What the model says to `model.ask`, in order. The last one repeats. What is not text is sent as JSON. */
  answers?: unknown[];
  input?: string;
  /** Keeps the command's input open until its output satisfies this. */
  until?: (stdout: string) => boolean;
  /** In milliseconds. Default: 60,000. */
  timeout?: number;
}

export type Run = CommandResult & Transcript;

/** A home folder, an environment, a network and a scripted model that owe nothing to the machine's own. */
export interface HostHome {
  /** The value of `HOME`. */
  path: string;
  /** The only folder on `PATH`. */
  bin: string;
  /** Whether the system allowed a loopback-only network. */
  isolated: boolean;
  /** Installs a plugin folder through the host's own CLI, once. */
  install(host: Target, plugin: string): Promise<void>;
  /** Runs any command to its end, whatever its exit code. */
  run(argv: string[], options?: RunOptions): Promise<Run>;
  /** Starts any command, for a test that signals it or works beside it. */
  start(argv: string[], options?: RunOptions): RunningCommand & { transcript(): Transcript };
  /** Ends everything that was started here and removes the folder. */
  close(): Promise<void>;
}

const gitConfig = '[user]\nname = Test\nemail = test@example.invalid\n[init]\ndefaultBranch = main\n';

/**
 * Makes a scratch home in which real hosts, or any command that starts them, run against a scripted model.
 *
 * @example
 * const home = await createHostHome();
 * await home.install('codex', 'artifact/codex');
 * const { stdout } = await home.run(['codex', 'plugin', 'list']);
 * await home.close();
 */
export async function createHostHome(options: HomeOptions = {}): Promise<HostHome> {
  // Windows would give a host the person's own profile, whatever HOME says.
  if (!system.hasBash)
    throw new Error('Real hosts run in a scratch home only on Linux and macOS. On Windows, use WSL.');
  const project = resolve(options.project ?? '.');
  const hosts = options.hosts?.map(drivenHost) ?? drivenHosts().filter((host) => findHost(host, project));
  const known = [...hosts, ...drivenHosts()];
  // Short, because Claude Code puts a Unix socket under TMPDIR.
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'ab-')));
  const [path, bin, tmp] = [join(root, 'home'), join(root, 'bin'), join(root, 'tmp')];
  mkdirSync(tmp);
  linkPrograms(bin, hosts, project);
  const network = await openNetwork();
  const protocols = known.map(({ driver }) => driver.model);
  const model = serveModel(network.listener, protocols);
  const clis = hosts.map(({ driver }) => driver.cli);
  writeFiles(path, Object.assign({ '.gitconfig': gitConfig }, ...clis.map((cli) => cli.settings(model.url))));
  const commands = new Set<RunningCommand>();
  const installs = new Map<string, Promise<void>>();

  const start: HostHome['start'] = (argv, options = {}) => {
    const { cwd = path, steps = [], toolless, input = '', until, timeout = 60_000 } = options;
    const host = known.find(({ program }) => program === argv[0]);
    if (host && !findHost(host, project)) {
      const name = host.driver.cli.package;
      throw new Error(`${name} is not installed in ${project}. Add it as a dev dependency, at an exact version.`);
    }
    if (!existsSync(cwd)) throw new Error(`Cannot run ${argv[0]} in ${cwd}: there is no such folder.`);
    const script = createScript(steps, resolve(cwd), toolless, options.answers);
    const key = model.add(script, (error) => command.abort(error));
    const base = { HOME: path, PATH: bin, TMPDIR: tmp, SHELL: join(bin, 'bash'), LANG: 'C.UTF-8', NO_COLOR: '1' };
    const env = Object.assign(base, ...clis.map((cli) => cli.env(model.url, key)), options.env);
    const command = startCommand([...network.prefix, ...argv], { cwd, env, input, until, timeout });
    commands.add(command);
    const forget = (): boolean => commands.delete(command);
    command.done.then(forget, forget);
    return { ...command, transcript: script.transcript };
  };

  const run: HostHome['run'] = async (argv, options) => {
    const { done, transcript } = start(argv, options);
    return { ...(await done), ...transcript() };
  };

  function install(host: DrivenHost, plugin: string): Promise<void> {
    if (!host.installer) throw new Error(`${host.title} has no installer.`);
    const program = hostProgram(host.program, { HOME: path }, (argv, options) => start(argv, options).done);
    return host.installer.install(program, pluginName(plugin, host), plugin);
  }

  return {
    path,
    bin,
    isolated: network.isolated,
    start,
    run,
    install(target, plugin) {
      const host = drivenHost(target);
      const key = `${host.name} ${resolve(plugin)}`;
      // One at a time: a host's installs all rewrite the same files.
      const installed =
        installs.get(key) ?? Promise.allSettled(installs.values()).then(() => install(host, resolve(plugin)));
      installs.set(key, installed);
      return installed;
    },
    async close() {
      for (const command of commands) command.abort(new Error('The home was closed while this command ran.'));
      model.close();
      await network.close();
      await rm(root, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
