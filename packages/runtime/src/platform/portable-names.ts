// A plugin is built on one system and checked out on the others, so the names in it must mean the same on all.
import { posix, win32 } from 'node:path';
import { foldFully } from './paths/macos.ts';

/** Like `relative`, with the slashes that a manifest, an import and a diagnostic have on every system. */
export function relativeName(from: string, to: string, platform: NodeJS.Platform = process.platform): string {
  return platform === 'win32' ? win32.relative(from, to).replaceAll('\\', '/') : posix.relative(from, to);
}

/** A path as one tree with one root has it. On Windows a drive is a folder of that root, as in `/C:/repo`. */
export function inOneTree(path: string, platform: NodeJS.Platform = process.platform): string {
  if (platform !== 'win32') return path;
  return path.replaceAll('\\', '/').replace(/^[a-z]:(?=\/)/i, (drive) => `/${drive.toUpperCase()}`);
}

/** Whether the system might take this name for another file: as a stream, a device, or without its last dot. */
export function mayMeanAnother(name: string, platform: NodeJS.Platform = process.platform): boolean {
  return platform === 'win32' && whyUnportable(name) !== undefined;
}

/** Two names with the same key are one file on the usual file systems of macOS and Windows. */
export function nameKey(name: string): string {
  return foldFully(name);
}

/** Why git for Windows would refuse to check out a file or folder of this name, if it would. */
export function whyUnportable(name: string): string | undefined {
  const [character] = /[<>:"\\|?*]|[^ -\u{10ffff}]/u.exec(name) ?? [];
  if (character) return `Windows allows no ${JSON.stringify(character)} in a name`;
  if (/[. ]$/.test(name)) return 'Windows allows no dot or space at the end of a name';
  const [device] = /^(con|conin\$|conout\$|prn|aux|nul|com[1-9¹²³]|lpt[\d¹²³])(?= *(\.|$))/i.exec(name) ?? [];
  return device && `Windows keeps the name "${device}" for a device`;
}
