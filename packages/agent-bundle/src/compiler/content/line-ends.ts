import { relativeName, spawnProgramSync } from '@agent-bundle/runtime/platform';

export function withoutCarriageReturns(bytes: Buffer): Buffer {
  return Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
}

/** Git takes a file with a zero byte for binary, and never converts it. */
export function isCrlfText(bytes: Buffer): boolean {
  return bytes.includes('\r\n') && !bytes.includes(0);
}

/** Gives a file's bytes with the line ends that git stores. */
export type AsStored = (file: string, bytes: Buffer) => Buffer;

/** For the files below `folder`. Git is asked once, and only if one of them has CRLF. */
export function asStoredIn(folder: string): AsStored {
  let converted: Set<string> | undefined;
  return (file, bytes) =>
    isCrlfText(bytes) && (converted ??= convertedByGit(folder)).has(relativeName(folder, file))
      ? withoutCarriageReturns(bytes)
      : bytes;
}

/**
 * The files of a folder whose CRLF line ends belong to this checkout alone: git stores them with LF, or will once they
 * are added. Outside a repository there are none.
 */
function convertedByGit(folder: string): Set<string> {
  const git = (...args: string[]): string =>
    spawnProgramSync('git', args, { cwd: folder, encoding: 'utf8', maxBuffer: Infinity, windowsHide: true }).stdout ??
    '';
  const convertsAll = /^(true|input)/.test(git('config', '--type=bool-or-str', 'core.autocrlf'));
  const listing = git('ls-files', '--eol', '--cached', '--others', '-z');
  const converted = new Set<string>();
  for (const [, stored, checkedOut, attributes, path] of listing.matchAll(
    /i\/(\S*) +w\/(\S*) +attr\/(.*?) *\t([^\0]+)/g,
  )) {
    const isConverted = stored ? stored === 'lf' : convertsAll || attributes !== '';
    // These attributes give every checkout the same bytes.
    if (isConverted && checkedOut !== '-text' && !/-text|eol=crlf/.test(attributes!)) converted.add(path!);
  }
  return converted;
}
