import { withSlashes } from '@agent-bundle/runtime/paths';
import type { Finding } from '../finding.ts';
import { locate, type Invocation } from '../shell/invocations.ts';

const DEVICE = /^(\w:)?\/dev\/([shv]d[a-z]|xvd|nvme|mmcblk|r?disk|mapper\/|md\d|dm-)|^\/\/\.\/physicaldrive/i;

function written({ program, args }: Invocation): string[] {
  if (program === 'dd') return args.filter((arg) => arg.startsWith('of=')).map((arg) => arg.slice('of='.length));
  if (program === 'cp') return args.slice(-1);
  return /^(>|tee|mkfs(\..+)?|mke2fs|mkswap|wipefs|blkdiscard|shred)$/.test(program) ? args : [];
}

/** Stops writes to a raw disk. */
export function disk(invocation: Invocation): Finding[] {
  return written(invocation)
    .filter((path) => DEVICE.test(withSlashes(locate(invocation.cwd, path))))
    .map((path) => ({
      decision: 'deny',
      rule: 'disk',
      reason: `This overwrites the disk ${path}. Leave that to the user.`,
    }));
}
