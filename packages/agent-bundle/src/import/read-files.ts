import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { relativeName } from '@agent-bundle/runtime/platform';
import { looksLikeSecret } from '@agent-bundle/runtime/secrets';
import { maxMegabytes } from '../compiler/content/files.ts';
import { hasCredential, mayHoldSecret } from '../compiler/content/secret-files.ts';
import { isWithin } from '../within.ts';
import { keepRunBit } from '../write-files.ts';
import { ignoreFinder } from './ignored.ts';
import { isPackageFolder, mayLoseImports, starterFor } from './links.ts';
import type { Located } from './locate.ts';

const litter = /^(\.git|\.DS_Store|Thumbs\.db|__pycache__)$/;
/** What Claude Code keeps for the person who works in that folder. */
const personal = /(^|\/)(\.claude\/settings\.local\.json|CLAUDE\.local\.md)$/;
const convertsFiles = /^[^#\n]*[ \t](text|eol=|filter=|working-tree-encoding=)/m;
const settingsFile = /^(?!(.*\/)?(node_modules|site-packages)\/).*\.(json|ya?ml|toml|ini)$/i;

/** The files of a plugin that a project may hold, by their path in the plugin. */
export function readPluginFiles(
  { folder, bounds }: Located,
  note: (part: string, reason: string) => void,
): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  const leaveOut = (path: string, why: string): void => note(path, `It is left out, because ${why}.`);
  const findIgnores = ignoreFinder(bounds);
  const hiders = new Set<string>();
  /** Each ignored file or folder that ships, without those inside another. */
  const ignored = new Set<string>();

  function visit(path: string, above: string[], ignoredAbove?: string): void {
    const place = join(folder, path);
    if (!existsSync(place)) return leaveOut(path, 'it is a link that leads nowhere');
    const real = realpathSync.native(place);
    if (!isWithin(bounds, real)) return leaveOut(path, `it is a link out of the plugin, to ${real}`);
    if (above.includes(real)) return leaveOut(path, 'it is a link to a folder that holds it');
    const stats = statSync(real);
    const isLink = lstatSync(place).isSymbolicLink();
    const hiddenBy = path ? findIgnores(place, stats.isDirectory()) : [];
    const ignoredAs = ignoredAbove ?? (hiddenBy.length > 0 ? path : undefined);
    if (stats.isDirectory()) {
      if (isLink && isPackageFolder(place) && !path.includes('/.pnpm/'))
        note(path, 'It was a link, and its copy may not find the packages that it needs. Install it with npm.');
      const names = readdirSync(real).filter((name) => !litter.test(name));
      for (const name of names.sort()) visit(posix.join(path, name), [...above, real], ignoredAs);
      return;
    }
    if (!stats.isFile()) return leaveOut(path, 'it is neither a file nor a folder');
    if (stats.size > maxMegabytes * 1e6) return leaveOut(path, `it is over ${maxMegabytes} MB`);
    if (personal.test(path)) return leaveOut(path, "it is one person's own");
    const bytes = readFileSync(real);
    if (path.endsWith('/.gitattributes') && convertsFiles.test(bytes.toString()))
      return leaveOut(path, 'git would then change the bytes of the artifact');
    const isSecret =
      mayHoldSecret(path, bytes) ||
      (real !== place && looksLikeSecret(real) && mayHoldSecret(real, bytes)) ||
      (ignoredAs && settingsFile.test(path) && hasCredential(bytes.toString()));
    if (isSecret) return leaveOut(path, 'it may hold a secret, which everyone who installs the plugin would get');

    const contents = isLink ? inPlaceOfLink(path, real, bytes) : bytes;
    if (stats.mode & 0o100) keepRunBit(contents);
    files.set(path, contents);
    if (ignoredAs) ignored.add(ignoredAs);
    for (const file of hiddenBy) hiders.add(relativeName(folder, file));
  }

  function inPlaceOfLink(path: string, real: string, bytes: Buffer): Buffer {
    const link = join(folder, path);
    if (!mayLoseImports(link, real, bytes)) return bytes;
    const starter = isWithin(folder, real) ? starterFor(link, real, bytes) : undefined;
    if (!starter)
      note(path, `It was a link, and its copy does not find what lies beside ${relativeName(folder, real)}.`);
    return starter ?? bytes;
  }

  visit('', []);
  for (const path of ['.gitignore', ...hiders])
    if (files.delete(path)) leaveOut(path, 'it could keep files of the plugin out of git');
  for (const path of ignored)
    if (!hiders.has(path))
      note(path, 'A .gitignore names it, but it ships. Remove it from the project if it is private.');
  return files;
}
