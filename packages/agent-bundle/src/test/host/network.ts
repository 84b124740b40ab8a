import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readlinkSync } from 'node:fs';
import { createServer, type Server } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { kill } from '@agent-bundle/runtime/platform';
import { findProgram } from './programs.ts';

export interface Network {
  /** Whether commands see nothing but their own loopback interface. */
  isolated: boolean;
  /** Listens on that interface. */
  listener: Server;
  /** The words that put a command inside. */
  prefix: string[];
  /** Ends whatever still runs inside, detached or not. */
  close(): Promise<void>;
}

// A socket stays in the namespace it was made in, so once it is handed over the test serves it with no relay.
const holderScript = `
const server = require('node:net').createServer();
server.listen(0, '127.0.0.1', () => process.send('listening', server, () => server.close()));
process.on('disconnect', () => process.exit());`;

function namespaceOf(pid: number): string | undefined {
  try {
    return readlinkSync(`/proc/${pid}/ns/net`);
  } catch {
    return undefined;
  }
}

async function openNamespace(): Promise<Network | undefined> {
  const [unshare, nsenter, ip] = ['unshare', 'nsenter', 'ip'].map(findProgram);
  if (!unshare || !nsenter || !ip) return undefined;
  const start = ['/bin/sh', '-c', '"$0" link set lo up && exec "$@"', ip, process.execPath, '-e', holderScript];
  const holder = spawn(unshare, ['--map-current-user', '--keep-caps', '--net', ...start], {
    env: {},
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  const listener = await new Promise<Server | undefined>((resolve) => {
    holder.once('message', (_message, server) => resolve(server as Server));
    holder.once('exit', () => resolve(undefined)).once('error', () => resolve(undefined));
  });
  const namespace = holder.pid === undefined ? undefined : namespaceOf(holder.pid);
  if (!listener || !namespace || namespace === namespaceOf(process.pid)) {
    listener?.close();
    holder.kill();
    return undefined;
  }
  const members = (): number[] =>
    readdirSync('/proc')
      .map(Number)
      .filter((pid) => pid !== holder.pid && namespaceOf(pid) === namespace);
  return {
    isolated: true,
    listener,
    prefix: [nsenter, `--target=${holder.pid}`, '--user', '--net', '--preserve-credentials'],
    async close() {
      // The holder goes last: while it lives, no other namespace can be given this one's number.
      if (!holder.connected) return;
      for (let left = members(); left.length > 0; left = members()) {
        for (const pid of left) kill(pid);
        await setTimeout(10);
      }
      holder.disconnect();
      await once(holder, 'exit');
    },
  };
}

/** A loopback-only network namespace where the system allows one, and otherwise the machine's own loopback. */
export async function openNetwork(): Promise<Network> {
  const namespace = await openNamespace();
  if (namespace) return namespace;
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  return { isolated: false, listener, prefix: [], close: async () => {} };
}
