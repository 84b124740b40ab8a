import fs from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import type { EntryKind, Store } from './store.ts';

/**
 * A store that is a folder of this machine.
 *
 * @example
 * const vfs = createVfs([{ at: '/', store: folderStore(process.cwd()) }]);
 */
export function folderStore(folder: string): Store {
  const root = fs.realpathSync(folder);
  const real = (path: string): string => join(root, path);
  return {
    stat(path) {
      const stats = fs.lstatSync(real(path), { throwIfNoEntry: false });
      return stats && { kind: kindOf(stats), size: stats.size };
    },
    list: (path) =>
      fs.readdirSync(real(path), { withFileTypes: true }).map((entry) => ({ name: entry.name, kind: kindOf(entry) })),
    read: (path) => fs.readFileSync(real(path)),
    write: (path, bytes) => fs.writeFileSync(real(path), bytes),
    mkdir: (path) => fs.mkdirSync(real(path)),
    remove: (path) => fs.rmSync(real(path), { recursive: true }),
    rename: (from, to) => fs.renameSync(real(from), real(to)),
    target(path) {
      const link = real(path);
      const dangles = !fs.existsSync(link);
      return relative(root, dangles ? resolve(dirname(link), fs.readlinkSync(link)) : fs.realpathSync.native(link));
    },
    link: (path, target) => fs.symlinkSync(relative(dirname(real(path)), real(target)), real(path)),
  };
}

function kindOf(entry: fs.Stats | fs.Dirent): EntryKind {
  return entry.isFile() ? 'file' : entry.isDirectory() ? 'directory' : entry.isSymbolicLink() ? 'link' : 'other';
}
