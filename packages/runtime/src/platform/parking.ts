import { neutralFolder } from './folders.ts';

/** Keeps a waiting process out of its directory, on a system where that would stop the directory's removal. */
export interface Parking {
  /** Leaves the directory, as soon as nothing is left running that may use a relative path. */
  park(): void;
  /** Goes back. It throws if the directory is gone. */
  unpark(): void;
}

const retryMs = 100;

export function createParking(isInUse: () => boolean, platform: string = process.platform): Parking {
  let directory: string | undefined;
  let retry: NodeJS.Timeout | undefined;

  function park(): void {
    clearTimeout(retry);
    if (platform !== 'win32' || directory !== undefined) return;
    if (isInUse()) return void (retry = setTimeout(park, retryMs).unref());
    directory = process.cwd();
    process.chdir(neutralFolder());
  }

  return {
    park,
    unpark() {
      clearTimeout(retry);
      if (directory !== undefined) process.chdir(directory);
      directory = undefined;
    },
  };
}
