import { spawn, type SpawnOptions } from 'node:child_process';
import { writeSync } from 'node:fs';
import { Socket } from 'node:net';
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

/** Starts a Node whose output goes to the open file `log`. Undefined if it could not be started. */
export function startPeer(args: string[], options: Pick<SpawnOptions, 'cwd' | 'env'>, log: number): Peer | undefined {
  // See `ownGroup` for why it inherits no file. And on a plain pipe of Windows, a read that waits holds up every write.
  const output = process.platform === 'win32' ? 'pipe' : log;
  const child = spawn(process.execPath, args, {
    ...options,
    ...ownGroup(),
    stdio: ['ignore', output, output, 'overlapped'],
  });
  child.on('error', () => {}).unref(); // A failed start leaves no pid.
  if (child.pid === undefined) return undefined;
  const peer = takeOverPeer(child.pid, child.stdio[3] as Socket);
  if (process.platform !== 'win32') return peer;

  for (const stream of [child.stdout!, child.stderr!]) stream.on('data', (bytes: Buffer) => append(log, bytes));
  // It would exit on a hang-up, and its children can be found only while it runs.
  child.once('exit', () => peer.socket.destroy());
  return { ...peer, kill: () => (peer.socket.readable ? endGroup(child) : void child.kill('SIGKILL')) };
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
  endGroupAtExit();
  // Pipes that a route opened would count as something that it left running.
  if (process.platform === 'win32') void [process.stdout, process.stderr];
  return new Socket({ fd: 3 });
}

function append(log: number, bytes: Buffer): void {
  try {
    writeSync(log, bytes);
  } catch {
    // The disk is full.
  }
}
