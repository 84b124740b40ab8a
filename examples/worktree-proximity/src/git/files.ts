import { createHash } from 'node:crypto';
import { lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { absent, type Version } from '../domain/versions.ts';
import { ask } from './run.ts';

const HUGE_BYTES = 1024 * 1024;

/** A file as it is on disk. Like git, it takes a link for its target's name and does not follow it. */
export function readWorking(root: string, path: string): Version {
  const file = join(root, path);
  try {
    const stats = lstatSync(file);
    if (stats.isSymbolicLink()) return versionOf(readlinkSync(file, 'buffer'));
    if (!stats.isFile()) return absent;
    return stats.size > HUGE_BYTES ? { kind: 'huge' } : versionOf(readFileSync(file));
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code!)) return absent;
    throw error;
  }
}

const committed = new LRUCache<string, Version, string>({
  maxSize: 16 * HUGE_BYTES,
  sizeCalculation: ({ content }) => 500 + (content?.length ?? 0),
  memoMethod(name, _, { context: root }) {
    const bytes = ask(root, ['cat-file', 'blob', name], { limit: HUGE_BYTES });
    return bytes ? versionOf(bytes) : absent;
  },
});

export function readCommitted(root: string, commit: string, path: string): Version {
  return committed.memo(`${commit}:${path}`, { context: root });
}

export function versionOf(bytes: Buffer): Version {
  if (bytes.length > HUGE_BYTES) return { kind: 'huge' };
  // Git's own test for a binary file.
  if (!bytes.subarray(0, 8000).includes(0)) return { kind: 'text', content: bytes.toString() };
  return { kind: 'binary', content: createHash('sha1').update(bytes).digest('hex') };
}

/** A working file as git would commit it, which under `core.autocrlf` or a `text` attribute is with LF endings. */
export function asCommitted(root: string, path: string, version: Version, base: Version): Version {
  if (version.kind !== 'text' || !version.content.includes('\r\n') || base.content?.includes('\r\n')) return version;
  const hash = (input: string): string => String(ask(root, ['hash-object', '--stdin', `--path=${path}`], { input }));
  return hash('\r\n') === hash('\n') ? { kind: 'text', content: version.content.replaceAll('\r\n', '\n') } : version;
}

export function isIgnored(root: string, path: string): boolean {
  return ask(root, ['check-ignore', '--quiet', '--', `./${path}`]) !== undefined;
}
