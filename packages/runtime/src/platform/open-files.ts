import { renameSync } from 'node:fs';

/** What Windows says of a file that another process holds open: a reader, a virus scanner or the search index. */
const heldCodes = ['EPERM', 'EBUSY', 'EACCES', 'ENOTEMPTY'];
const pausesMs = [1, 2, 4, 8, 16, 32, 64, 128, 256, 512];

export function mayBeHeldOpen(error: unknown, platform: string = process.platform): boolean {
  return platform === 'win32' && heldCodes.includes((error as NodeJS.ErrnoException).code ?? '');
}

/** Changes a file. On Windows it keeps trying for a second, because most who hold a file open soon let go. */
export function onceClosed<Result>(change: () => Result, platform: string = process.platform): Result {
  return retrying(change, (error) => mayBeHeldOpen(error, platform));
}

/** Tries for a second, for as long as the failure is one that `mayPass`. */
export function retrying<Result>(change: () => Result, mayPass: (error: unknown) => boolean): Result {
  for (const pause of pausesMs) {
    try {
      return change();
    } catch (error) {
      if (!mayPass(error)) throw error;
      pauseThread(pause);
    }
  }
  return change();
}

export function pauseThread(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** Renames a file or a folder. A file takes the place of one that is there. */
export function movePath(from: string, to: string): void {
  onceClosed(() => renameSync(from, to));
}
