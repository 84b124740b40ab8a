const { platform } = process;

/** The small facts that differ by operating system. */
export const system = {
  /** A `bash` on Windows may be WSL's, which is another machine. */
  hasBash: platform !== 'win32',
  /** A Mac's changes with its network. */
  keepsHostName: platform !== 'darwin',
  /** Starts the name of a local socket. Linux has sockets without a file, which vanish with their process. */
  socketPrefix: platform === 'win32' ? '\\\\.\\pipe\\' : platform === 'linux' ? '\0' : '/tmp/',
  /** Where `psql` looks for a server's socket. */
  postgresSockets: platform === 'linux' ? '/var/run/postgresql' : '/tmp',
  /** Windows has access lists instead, and no run bit. */
  hasFileModes: platform !== 'win32',
  /** On Windows a link needs a privilege, and a junction needs two local NTFS drives. */
  makesLinks: platform !== 'win32',
  userId: process.getuid?.() ?? 0,
};

/** Where an administrator keeps a program's settings, given its folder's name on each system. On Windows it leads from C:. */
export function managedFolder(names: { linux: string; mac: string; windows: string }): string {
  if (platform === 'win32') return `C:/${names.windows}`;
  return platform === 'darwin' ? `/Library/Application Support/${names.mac}` : `/etc/${names.linux}`;
}
