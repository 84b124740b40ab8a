import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, statfsSync } from 'node:fs';
import { join } from 'node:path';

const fuse = 0x65735546;

/** By the numbers that Linux's `statfs` gives. Another kernel, or another view, may reach the same files. */
const sharedTypes = new Map([
  [fuse, 'FUSE'],
  [0x6969, 'NFS'],
  [0x517b, 'SMB'],
  [0xff534d42, 'SMB'],
  [0xfe534d42, 'SMB'],
  [0x01021997, '9p'],
  [0x786f4256, 'VirtualBox'],
  [0xbacbacbc, 'VMware'],
  [0x7c7c6673, 'Parallels'],
  [0x6a656a63, 'Docker Desktop'],
  [0x00c36400, 'Ceph'],
  [0x5346414f, 'AFS'],
  [0x6b414653, 'AFS'],
  [0x73757245, 'Coda'],
  [0x0bd00bd0, 'Lustre'],
  [0x47504653, 'GPFS'],
  [0x19830326, 'BeeGFS'],
  [0xaad7aaea, 'PanFS'],
  [0x20030528, 'OrangeFS'],
  [0x01161970, 'GFS2'],
  [0x7461636f, 'OCFS2'],
]);

/** FUSE file systems that are the only way to their files: a disk, a container's root, an encrypted folder. */
const privateFuse = /^(fuseblk|fuse\.(fuse-overlayfs|gocryptfs|encfs|cryfs))$/;

/** The kind of shared or network mount that a folder lies on. Undefined on a local disk. */
export function sharedMountKind(folder: string): string | undefined {
  if (process.platform === 'win32') return windowsKind(folder);
  if (process.platform === 'darwin') return macKind(execFileSync('/sbin/mount', { encoding: 'utf8' }), folder);
  const type = Number(BigInt.asUintN(32, statfsSync(folder, { bigint: true }).type));
  if (type !== fuse || !existsSync('/proc/self/mounts')) return sharedTypes.get(type);
  return fuseKind(readFileSync('/proc/self/mounts', 'utf8'), folder);
}

/** `folder` is a real path, in which a mapped drive has become `\\server\share`. WSL's files are reached so too. */
export function windowsKind(folder: string): string | undefined {
  return /^\\\\(?:[?.]\\UNC\\|(?![?.]\\))/i.test(folder) ? 'a network share' : undefined;
}

/** `table` is /proc/self/mounts. */
export function fuseKind(table: string, folder: string): string | undefined {
  const mounts = [...table.matchAll(/^\S+ (\S+) (\S+)/gm)].map(([, point, type]) => ({
    point: point!.replace(/\\([0-7]{3})/g, (_, code: string) => String.fromCharCode(parseInt(code, 8))),
    type: type!,
  }));
  const type = mountOf(mounts, folder)?.type ?? 'fuse';
  return privateFuse.test(type) ? undefined : type;
}

/** `table` is what `mount` prints. macOS numbers its types anew at each start, but marks those that are local. */
export function macKind(table: string, folder: string): string | undefined {
  const mounts = [...table.matchAll(/ on (\/.*) \((.*)\)$/gm)].map(([, point, flags]) => ({
    point: point!,
    flags: flags!.split(', '),
  }));
  const [type, ...flags] = mountOf(mounts, folder)?.flags ?? [];
  return flags.includes('local') && !/fuse|virtio/i.test(type!) ? undefined : type;
}

/** The deepest mount that holds a folder and, of two at one point, the later. */
function mountOf<Mount extends { point: string }>(mounts: Mount[], folder: string): Mount | undefined {
  const holding = mounts.filter(({ point }) => join(folder, '/').startsWith(join(point, '/')));
  return holding.sort((a, b) => a.point.length - b.point.length).at(-1);
}
