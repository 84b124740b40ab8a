import fs from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { mayMeanAnother, nameKey, relativeName, removePath } from '@agent-bundle/runtime/platform';
import { segmentsOf, VfsError } from './mounts.ts';
import type { EntryKind, Store } from './store.ts';

/**
 * A store that is a folder of this machine.
 *
 * @example
 * const vfs = createVfs([{ at: '/', store: folderStore(process.cwd()) }]);
 */
export function folderStore(folder: string): Store {
  const root = fs.realpathSync.native(folder);
  function real(path: string): string {
    // What is withheld goes by its name, so a file must not be reached under a second one.
    if (segmentsOf(path).some((name) => mayMeanAnother(name)) || isShortName(join(root, path))) {
      throw new VfsError('invalid', path, 'is not a usable path');
    }
    return join(root, path);
  }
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
    remove: (path) => removePath(real(path)),
    rename: (from, to) => fs.renameSync(real(from), real(to)),
    target(path) {
      const link = real(path);
      const dangles = !fs.existsSync(link);
      const target = relativeName(
        root,
        dangles ? resolve(dirname(link), fs.readlinkSync(link)) : fs.realpathSync.native(link),
      );
      return isAbsolute(target) ? '..' : target; // It is on another drive.
    },
    link: (path, target) => fs.symlinkSync(relative(dirname(real(path)), real(target)), real(path)),
  };
}

/** Windows also knows `.git` as `GIT~1`. Such a name finds a file that its folder does not list. */
function isShortName(file: string): boolean {
  const name = nameKey(basename(file));
  if (!/~\d/.test(name) || !fs.lstatSync(file, { throwIfNoEntry: false })) return false;
  return !fs.readdirSync(dirname(file)).map(nameKey).includes(name);
}

function kindOf(entry: fs.Stats | fs.Dirent): EntryKind {
  return entry.isFile() ? 'file' : entry.isDirectory() ? 'directory' : entry.isSymbolicLink() ? 'link' : 'other';
}
