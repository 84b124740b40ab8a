import { lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';

/** All that the rules for paths ask of a disk. An answer is undefined where the disk has none. */
export interface Disk {
  /** With links followed. On macOS and Windows, each name is as the disk spells it. */
  realPath(path: string): string | undefined;
  /** Where a link or a junction leads. */
  targetOf(path: string): string | undefined;
  namesIn(folder: string): string[] | undefined;
  /** A link counts, wherever it leads. */
  has(path: string): boolean | undefined;
}

function orNothing<Answer>(ask: (path: string) => Answer): (path: string) => Answer | undefined {
  return (path) => {
    try {
      return ask(path);
    } catch {
      return undefined;
    }
  };
}

export const realDisk: Disk = {
  realPath: orNothing((path) => realpathSync.native(path)),
  targetOf: orNothing((path) => readlinkSync(path)),
  namesIn: orNothing((folder) => readdirSync(folder)),
  has: orNothing((path) => Boolean(lstatSync(path))),
};
