import { lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';

export interface SourceFile {
  /** Relative to the project. */
  file: string;
  /** Why it cannot be read, as a sentence. */
  fault?: string;
}

/** What editors, systems and tools leave beside source files. */
const litter = [
  /^(node_modules|\.git|\.idea|\.vscode|\.history|\.ipynb_checkpoints|\.DS_Store|Thumbs\.db|desktop\.ini)$/,
  /^\.(git\w+|keep|editorconfig|\w+ignore|\w+rc(\..*)?|nfs\w+|fuse_hidden\w+|goutputstream-\w+)$/,
  /^(\._|\.#|#.*#$|4913$|Icon\r$)/,
  /(~|___jb_\w+___|:Zone\.Identifier)$/,
  /\.(sw[a-p]|swx|kate-swp|crswap|bak|backup|bk|old|orig|rej|save|te?mp|map|snap)(\.?[\d.]+)?$/i,
];

/** What the author has marked as no part of the plugin. */
const setAside = /^_|\.test\.|\.d\.[cm]?ts$/;

/** Every file under `top` that could be meant as a part of the plugin, in order. Unlike a glob, it hides no failure. */
export function listSources(root: string, top = 'src'): SourceFile[] {
  function list(folder: string, above: string[]): SourceFile[] {
    const real = realpathSync(join(root, folder));
    if (above.includes(real)) return [{ file: folder, fault: 'It is a link to a folder that holds it.' }];
    return readdirSync(real, { withFileTypes: true })
      .filter(({ name }) => !setAside.test(name) && !litter.some((pattern) => pattern.test(name)))
      .flatMap((entry) => {
        const file = `${folder}/${entry.name}`;
        return entry.isFile() ? [{ file }] : visit(file, [...above, real]);
      });
  }

  function visit(file: string, above: string[]): SourceFile[] {
    try {
      const stats = statSync(join(root, file));
      if (stats.isDirectory()) return list(file, above);
      return [stats.isFile() ? { file } : { file, fault: 'It is neither a file nor a folder.' }];
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      const isDeadLink = code === 'ENOENT' || code === 'ELOOP';
      return [{ file, fault: isDeadLink ? 'It is a link that leads nowhere.' : `It cannot be read (${code}).` }];
    }
  }

  if (!lstatSync(join(root, top), { throwIfNoEntry: false })) return [];
  return visit(top, []).sort((a, b) => (a.file < b.file ? -1 : 1));
}
