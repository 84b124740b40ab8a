import { readFileSync, realpathSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { looksLikeSecret } from '@agent-bundle/runtime/secrets';
import { globSync } from 'tinyglobby';
import { keepRunBit } from '../../write-files.ts';
import { refuser, type Report } from '../diagnostics.ts';
import { type AsStored, asStoredIn } from './line-ends.ts';
import { mayHoldSecret } from './secret-files.ts';

const litter = ['**/{.DS_Store,Thumbs.db,.git}', '**/{.git,__pycache__}/**'];
const unneeded = ['**/.gitkeep', '**/node_modules/**'];
export const maxMegabytes = 100;

/**
 * The files to ship from one folder of the project, by their path in that folder.
 * A link ships as what it names, and text with the line ends that git stores.
 * A `whole` folder keeps its packages, and files that are only named like secrets.
 */
export function readFolder(
  root: string,
  folder: string,
  report: Report,
  whole = false,
  asStored?: AsStored,
): Record<string, Buffer> {
  const ignore = whole ? litter : [...litter, ...unneeded];
  return readFiles(
    root,
    folder,
    globSync('**', { cwd: join(root, folder), dot: true, ignore }),
    report,
    whole,
    asStored,
  );
}

/** Like `readFolder`, for some of its files. */
export function readFiles(
  root: string,
  folder: string,
  paths: string[],
  report: Report,
  whole = false,
  asStored = asStoredIn(join(root, folder)),
): Record<string, Buffer> {
  const files: Record<string, Buffer> = {};
  for (const path of paths.toSorted()) {
    const file = posix.join(folder, path);
    const real = realpathSync.native(join(root, file));
    const { size, mode } = statSync(real);
    const refuse = refuser(report, 'file-refused', file);
    const isSecret = whole ? looksLikeSecret(path) && mayHoldSecret(path, readFileSync(real)) : looksLikeSecret(path);
    if (isSecret || (real !== join(root, file) && looksLikeSecret(real))) {
      const cause = 'It is named like a file of secrets, and everyone who installs the plugin would get it.';
      refuse(cause, 'Move it away. If it holds no secret, rename it, as in ".env.example".');
    } else if (size > maxMegabytes * 1e6) {
      refuse(`It is over ${maxMegabytes} MB.`, 'Download it into dataDir when it is needed.');
    } else {
      files[path] = asStored(join(root, file), readFileSync(real));
      if (mode & 0o100) keepRunBit(files[path]);
    }
  }
  return files;
}
