import { win32 } from 'node:path';
import type { PathSyntax } from './syntax.ts';

const device = /^(con|prn|aux|nul|(?:com|lpt)[1-9¹²³]|conin\$|conout\$) *(?:[.:]|$)/i;

const devicePrefix = /^\\\\[?.](\\|$)/;

/** A file's own data, or a folder's own list of names. */
const mainStream = /(\\(?!\.\.?:)[^\\:]+)(?:::\$DATA|:(\$I30)?:\$INDEX_ALLOCATION)(?=\\|$)/gi;

function withoutPrefix(written: string): string {
  const path = written.replaceAll('/', '\\');
  // After the prefix, `..` can climb out of a drive and into another device. So such a path keeps it, and is opaque.
  if (devicePrefix.test(path) && /\\\.\.[. ]*(\\|$)/.test(path)) return path;
  return path
    .replace(/^\\\\[?.]\\UNC\\/i, '\\\\')
    .replace(/^\\\\[?.]\\([a-z]:)(\\|$)/i, '$1\\')
    .replace(/^\\\\(?:localhost|127(?:\.\d+){3})\\+([a-z])\$(\\|$)/i, '$1:\\');
}

function resolve(cwd: string, written: string): string {
  const path = withoutPrefix(written);
  // Each version of Node reads these in its own way.
  if (devicePrefix.test(path)) return path;
  // `D:file` starts from this process's folder on that drive unless it is given another.
  const drive = /^[a-z]:/i.exec(path)?.[0] ?? 'C:';
  const absolute = win32.resolve(`${drive}\\`, withoutPrefix(cwd), path).replace(mainStream, '$1');
  // A prefix may only have come to light now.
  return withoutPrefix(absolute).replace(/^[a-z]:/, (letter) => letter.toUpperCase());
}

/** Git Bash, Cygwin and WSL each have a folder for the drives. Editors write `/c:/`, as in a URL. */
function fromShell(path: string): string {
  return path.replace(/^(?:\/(?:proc\/)?cygdrive|\/mnt)?\/([a-z]):?(?:\/|$)/i, '$1:/');
}

/** Most programs drop the dots and spaces that end a name. Node keeps them. */
export function withoutTrailingDots(path: string): string {
  return path.replace(/[^\\/]+/g, (name) =>
    /^\.\.? *$/.test(name) ? name.trimEnd() : name.replace(/(?<![. ])[. ]+$/, '') || '.',
  );
}

/** `file:stream` is a part of the file. */
export function withoutStreams(path: string): string {
  return path.replace(/(?<!^|[\\/]|^[a-z]|^[\\/]{2}[?.][\\/][a-z]):[^\\/]*/gi, '');
}

/** In any folder, most programs take `NUL` for the device. Before Windows 11, they take `nul.txt` for it too. */
function asDevice(path: string): string {
  const [, name] = device.exec(win32.basename(path)) ?? [];
  return name ? `\\\\.\\${name.toUpperCase()}` : path;
}

/** NTFS maps each character to one capital, and none beyond ASCII to one within it. */
function fold(text: string): string {
  return text.replace(/[a-z]+|\P{ASCII}/gu, (part) => {
    const upper = part.toUpperCase();
    return upper.length === part.length && /^\p{ASCII}/u.test(upper) === /^\p{ASCII}/u.test(part) ? upper : part;
  });
}

const shareOf = (path: string): string => fold(win32.parse(path).root);

export const windows: PathSyntax = {
  native: win32,
  ignoresCase: true,
  resolve,
  asWalked: resolve,
  dialects: [
    fromShell,
    withoutTrailingDots,
    withoutStreams,
    asDevice,
    // Any server's name may be this machine's.
    (path) => path.replace(/^\\\\[^\\]+\\([a-z])\$(\\|$)/i, '$1:\\'),
  ],
  fromShell,
  aliasOf: (path) => path,
  withSlashes: (path) => path.replaceAll('\\', '/'),
  compose: (text) => text,
  fold,
  isRemote: (path, cwd) => path.startsWith('\\\\') && !(cwd && shareOf(path) === shareOf(resolve(cwd, ''))),
  // `\??\` is the kernel's own prefix, which Node takes for a folder's name.
  isOpaque: (path) => (devicePrefix.test(path) ? path !== asDevice(path.slice(4)) : /^.:\\\?\?\\/.test(path)),
  programName: (word) =>
    withoutTrailingDots(win32.basename(word))
      .toLowerCase()
      .replace(/(?<=.)\.(exe|com|cmd|bat|ps1)$/, ''),
};
