import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { soakFiles } from './plugin.ts';
import type { Random } from './random.ts';
import type { World } from './world.ts';

type Fault = (world: World, random: Random) => unknown;
type Victim = (world: World, random: Random) => number | undefined;

const launcher: Victim = ({ launchers }, random) => random.pick([...launchers])?.pid;

function workerProcess(role: string): Victim {
  return ({ sandbox }, random) => random.pick(sandbox.processes().filter((found) => found.role === role))?.pid;
}

function signal(pid: number | undefined, name: NodeJS.Signals): void {
  try {
    if (pid) process.kill(pid, name);
  } catch {
    // It has exited by itself.
  }
}

function killing(victim: Victim): Fault {
  return (world, random) => signal(victim(world, random), 'SIGKILL');
}

function stopping(victim: Victim, ms: number): Fault {
  return async (world, random) => {
    const pid = victim(world, random);
    signal(pid, 'SIGSTOP');
    await sleep(ms);
    signal(pid, 'SIGCONT');
  };
}

let version = 0;

export const faults: Record<string, Fault> = {
  'launchers killed': killing(launcher),
  'launchers stopped': stopping(launcher, 1000),
  'renderers killed': killing(workerProcess('renderer')),
  'renderers stopped': stopping(workerProcess('renderer'), 6000),
  'dispatchers killed': killing(workerProcess('dispatcher')),
  'dispatchers stopped': stopping(workerProcess('dispatcher'), 3000),
  'services or keepers killed': killing(workerProcess('child')),
  'services or keepers stopped': stopping(workerProcess('child'), 6000),
  async rebuilds({ project }) {
    project.write(soakFiles(++version % 2));
    await project.build();
  },
  'worktrees deleted and made again'({ sandbox, agents }, random) {
    const { repo, worktree } = random.pick(agents)!;
    rmSync(worktree, { recursive: true });
    sandbox.git(['worktree', 'add', '--force', '--detach', worktree], repo);
  },
  async 'full disks'({ sandbox }) {
    const ballast = join(sandbox.path, 'ballast');
    const { bavail, bsize } = statfsSync(sandbox.path);
    try {
      writeFileSync(ballast, Buffer.alloc(bavail * bsize + 1e6));
    } catch {
      await sleep(1000); // The write is meant to run out of room.
    }
    rmSync(ballast);
  },
};
