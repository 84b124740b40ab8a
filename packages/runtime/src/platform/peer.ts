import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { writeSync } from 'node:fs';
import { Socket } from 'node:net';
import { neutralFolder } from './folders.ts';
import { endGroup, endGroupAtExit, killGroup, ownGroup } from './groups.ts';

/** A process that leads a group, and talks on its descriptor 3. */
export interface Peer {
  pid: number;
  socket: Socket;
  /** Kills its group, and hangs up. It does not block. */
  kill(): void;
}

/** Whether a peer outlives the process that started it, so that another can take it over. */
export const canHandOverPeer: boolean = process.platform !== 'win32';

interface PeerOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The open file that takes its output. */
  log: number;
}

/** Starts a Node that calls `becomePeer`. Undefined if it could not be started. */
export function startPeer(args: string[], options: PeerOptions): Peer | undefined {
  if (process.platform === 'win32') return startOnWindows(args, options);
  const { cwd, env, log } = options;
  const child = startNode(args, { cwd, env, stdio: ['ignore', log, log, 'pipe'] });
  return child && takeOverPeer(child.pid!, child.stdio[3] as Socket);
}

function startOnWindows(args: string[], { cwd, env, log }: PeerOptions): Peer | undefined {
  // It moves to its directory by itself, so that its console is never there. `ownGroup` says why it inherits no file.
  // On a pipe that is not overlapped, a read that waits holds up every write.
  const child = startNode([...args, cwd], {
    cwd: neutralFolder(),
    env,
    stdio: ['ignore', 'pipe', 'pipe', 'overlapped'],
  });
  if (!child) return undefined;
  const socket = child.stdio[3] as Socket;
  for (const stream of [child.stdout!, child.stderr!]) stream.on('data', (bytes: Buffer) => append(log, bytes));
  // No sooner: it would exit on a hang-up, and its children can be found only while it runs.
  child.once('exit', () => socket.destroy());
  return { pid: child.pid!, socket, kill: () => (socket.readable ? endGroup(child) : void child.kill('SIGKILL')) };
}

function startNode(args: string[], options: SpawnOptions): ChildProcess | undefined {
  const child = spawn(process.execPath, args, { ...options, ...ownGroup() });
  child.on('error', () => {}).unref(); // A failed start leaves no pid.
  return child.pid === undefined ? undefined : child;
}

export function takeOverPeer(pid: number, socket: Socket): Peer {
  return {
    pid,
    socket,
    kill() {
      killGroup(pid);
      socket.destroy();
    },
  };
}

/** In the peer itself: the socket to whoever started it. */
export function becomePeer(): Socket {
  if (process.platform === 'win32') {
    process.chdir(process.argv.pop()!);
    endGroupAtExit();
    // Pipes that a route opened would count as something that it left running.
    void [process.stdout, process.stderr];
  }
  return new Socket({ fd: 3 });
}

function append(log: number, bytes: Buffer): void {
  try {
    writeSync(log, bytes);
  } catch {
    // The disk is full.
  }
}
