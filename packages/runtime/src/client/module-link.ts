import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { handshakeSeconds, workerStartSeconds } from '../manifest/limits.ts';
import { followManifest, readManifest } from '../manifest/manifest.ts';
import { workerLostCause } from '../pipeline/failure.ts';
import { withNodeVariablesAside } from '../platform/aside.ts';
import { messageOf } from '../platform/log.ts';
import { programPath } from '../platform/programs.ts';
import { readEndpoint } from '../wire/endpoint.ts';
import { ownEnvironment, packVariables } from '../wire/environment.ts';
import { connectToWorker, isWorkerOff } from './connect.ts';
import { type AskOptions, keepLink, openLink } from './link.ts';
import { joinSession } from './session.ts';

/** A process to start: `program …flags <plugin folder>/file …args`. */
export interface Command {
  program: string;
  flags: string[];
  file: string;
  args: string[];
}

/** What the connect program prints. A development install forwards it to another folder, with variables of its own. */
interface Found {
  folder: string;
  build: string;
  pluginRoot: string;
  switches: NodeJS.ProcessEnv;
}

interface HostLink {
  isCurrent(): boolean;
  /** Resolves to the hook's standard output. */
  ask(hook: string, payload: string, cwd: string, options: AskOptions): Promise<string>;
}

interface LinkFromHost {
  (cwd: string): HostLink | Promise<HostLink>;
  ahead(cwd: string): void;
}

/** A development install's project is not built, so there is no guard to fail. */
export class Unbuilt extends Error {}

/** The exit code of a development install's forwarder when it has nothing to forward to. */
const unbuiltCode = 69;
const connectMs = (workerStartSeconds + 2 * handshakeSeconds) * 1000;

/** The connect program. A host may be no Node at all, and must not be held up, so a process of ours finds the worker. */
export async function runConnect(pluginRoot: string): Promise<never> {
  try {
    const manifest = readManifest(pluginRoot);
    const { folder } = await connectToWorker({ manifest, environment: ownEnvironment(pluginRoot) });
    const switches = Object.entries(process.env).filter(([name]) => name.startsWith('AGENT_BUNDLE_'));
    const found: Found = { folder, build: manifest.build, pluginRoot, switches: Object.fromEntries(switches) };
    writeFileSync(1, `\n${JSON.stringify(found)}`);
    process.exit(0);
  } catch (error) {
    writeFileSync(2, messageOf(error));
    process.exit(1);
  }
}

/** Keeps one connection from a host's process to the worker, and makes a new one when the worker or the build has changed. */
export function linkFromHost(host: string, root: string, connect: Command): LinkFromHost {
  const latest = keepLink(
    async (cwd: string) => openHostLink(host, await findWorker(root, connect, cwd), cwd),
    (link) => !isWorkerOff() && link.isCurrent(),
  );
  return Object.assign(
    (cwd: string) => {
      const link = latest(cwd);
      if (!(link instanceof Promise)) return link;
      // Nothing else here holds the host open, and it must not exit while a hook waits.
      const hold = setTimeout(() => {}, 2 ** 30);
      return link.finally(() => clearTimeout(hold));
    },
    { ahead: (cwd: string) => void (isWorkerOff() || Promise.resolve(latest(cwd)).catch(() => {})) },
  );
}

function findWorker(root: string, { program, flags, file, args }: Command, cwd: string): Promise<Found> {
  return new Promise<string>((resolve, reject) => {
    const env = withNodeVariablesAside(process.env);
    const child = spawn(programPath(program), [...flags, join(root, file), ...args], {
      cwd,
      env,
      stdio: ['ignore', 'pipe', 'pipe'],
      windowsHide: true,
    });
    // First, because a child that did not start may have no pipes, and an unheard error would end the host.
    child.on('error', (error) => reject(new Error(`It needs ${program}, and the folder ${cwd}: ${error.message}.`)));
    const printed = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text: string) => (printed[name] += text));
      // Bun's pipes lack the method.
      (child[name] as Partial<Socket>).unref?.();
    }
    const timer = setTimeout(() => {
      child.kill('SIGKILL');
      reject(new Error('Its worker did not start in time.'));
    }, connectMs).unref();
    child.unref();
    child.on('close', (code) => {
      clearTimeout(timer);
      if (code === 0) resolve(printed.stdout.slice(printed.stdout.lastIndexOf('\n')));
      else if (code === unbuiltCode) reject(new Unbuilt(printed.stderr.trim()));
      else reject(new Error(printed.stderr.trim() || 'Node.js could not run it.'));
    });
  }).then((line) => JSON.parse(line) as Found);
}

async function openHostLink(
  host: string,
  { folder, build, pluginRoot, switches }: Found,
  start: string,
): Promise<HostLink> {
  const link = await openLink(async (receive) => {
    const endpoint = readEndpoint(folder);
    const session = endpoint && (await joinSession({ folder, endpoint }, receive));
    if (!session) throw new Error(workerLostCause);
    return session;
  });
  link.unref();
  const manifest = followManifest(pluginRoot);
  manifest();
  let told = '';
  function tellEnvironment(cwd: string): void {
    if (told === (told = cwd + JSON.stringify(process.env))) return;
    const variables = packVariables({ ...switches, ...process.env });
    link.send({ type: 'hello', host, environment: { pluginRoot, cwd, variables } });
  }
  // The worker hangs up on a client that has said nothing for some seconds.
  tellEnvironment(start);

  return {
    isCurrent: () => link.isCurrent() && manifest().build === build,
    async ask(hook, payload, cwd, options) {
      tellEnvironment(cwd);
      const reply = await link.ask({ type: 'hook', hook, payload }, options);
      if (!reply) throw new Error(workerLostCause);
      options.signal?.throwIfAborted();
      // After the host has gone on with the answer.
      setImmediate(link.send, { type: 'taken', id: reply.id });
      return reply.answer.stdout;
    },
  };
}
