import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { type Host, type HostName, type Target, toHost } from '@agent-bundle/hosts';
import { type RecordedWorker, recordedWorkers, settle } from '@agent-bundle/runtime/client';
import { findProgram, homeVariables, userFolderName } from '@agent-bundle/runtime/platform';
import { checkStateVariable } from '@agent-bundle/runtime/store';
import { type SimulatedPlugin, simulatePlugin } from '../../simulate/plugin.ts';
import { writeFiles } from '../../write-files.ts';
import { findWorkerProcesses, type WorkerProcess } from './processes.ts';

export interface SandboxOptions {
  /** Added to the environment of everything that runs here, such as `{ AGENT_BUNDLE_WORKER: 'off' }`. */
  env?: Record<string, string>;
  /** `model.ask` starts the host's command from `PATH`. Default: only if `env` has a `PATH` of the test's own. */
  realModel?: boolean;
  /** The name of the folder that holds the home and the repository, for tests of odd paths. */
  name?: string;
  /** Where to make that folder. Default: the system's temporary folder. */
  parent?: string;
}

/** A scratch home and repository, in which built plugins run as a host would run them. */
export interface Sandbox {
  /** Holds everything else, and any folder that a test adds. */
  path: string;
  home: string;
  /** A git repository with one empty commit on `main`. Agents act here unless a call names another `cwd`. */
  repo: string;
  env: Record<string, string>;
  /** Loads `<project>/artifact/<host>`. The project defaults to the current directory. */
  plugin<Given extends Target>(host: Given, project?: string): SimulatedPlugin<Given extends Host ? string : HostName>;
  /** Runs git, in the repository by default, and returns what it printed. */
  git(args: string[], cwd?: string): string;
  /** The workers that have been started here, by their endpoint files. */
  workers(): { folder: string; pid: number; port: number }[];
  /** The live dispatchers and renderers of those workers, and whatever they started. Linux only. */
  processes(): WorkerProcess[];
  /** Resolves when all work that was deferred so far is done. */
  settle(): Promise<void>;
  /** Ends the MCP servers and removes the folder, upon which the workers exit. */
  close(): Promise<void>;
}

const gitIdentity = {
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.invalid',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.invalid',
  GIT_CONFIG_NOSYSTEM: '1',
};

/** Windows comes without git, and a plugin needs none to know its repository. */
const repositoryWithoutGit = { '.git/HEAD': 'ref: refs/heads/main\n', '.git/objects/.keep': '', '.git/refs/.keep': '' };

/**
 * The second level of the test kit. It proves that the built artifact's own commands give the right answers.
 * It does not prove that a host obeys them.
 *
 * @example
 * const sandbox = createSandbox();
 * const { decision } = await sandbox.plugin('claude').fire(events.toolBefore({ shell: 'rm -rf /' }));
 * await sandbox.close();
 */
export function createSandbox(options: SandboxOptions = {}): Sandbox {
  const top = realpathSync.native(mkdtempSync(join(options.parent ?? tmpdir(), 'ab-')));
  const path = join(top, options.name ?? '');
  const [home, repo] = [join(path, 'home'), join(path, 'repo')];
  for (const folder of [home, repo]) mkdirSync(folder, { recursive: true });
  const PATH = [dirname(process.execPath), process.env.PATH].join(delimiter);
  const env = {
    ...homeVariables(home),
    PATH,
    LANG: 'C.UTF-8',
    [checkStateVariable]: '1',
    ...gitIdentity,
    ...options.env,
  };
  const plugins: SimulatedPlugin<string>[] = [];

  const git: Sandbox['git'] = (args, cwd = repo) =>
    execFileSync('git', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  if (findProgram('git', env)) {
    git(['init', '--initial-branch=main']);
    git(['commit', '--allow-empty', '--message=Start']);
  } else writeFiles(repo, repositoryWithoutGit);

  const workers = (): RecordedWorker[] =>
    foldersIn(join(home, userFolderName)).flatMap((plugin) => recordedWorkers(plugin, home));

  return {
    path,
    home,
    repo,
    env,
    git,
    plugin(target, project = '.') {
      const host = toHost(target);
      const root = resolve(project, 'artifact', host.name);
      if (!existsSync(root)) throw new Error(`There is no ${root}. Run "agent-bundle build" first.`);
      const hasRealModel = options.realModel ?? options.env?.PATH !== undefined;
      plugins.push(
        simulatePlugin(host, root, { cwd: repo, env, transcripts: join(path, 'transcripts'), hasRealModel }),
      );
      return plugins.at(-1) as SimulatedPlugin<never>;
    },
    workers: () => workers().map(({ folder, endpoint: { pid, port } }) => ({ folder, pid, port })),
    processes: () => findWorkerProcesses(home),
    async settle() {
      await Promise.all(workers().map(settle));
    },
    async close() {
      await Promise.all(plugins.map((plugin) => plugin.close()));
      await rm(top, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

function foldersIn(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}
