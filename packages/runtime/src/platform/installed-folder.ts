import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { log, messageOf } from './log.ts';
import { movePath } from './open-files.ts';
import { removePath } from './trees.ts';

interface KeptFile {
  path: string;
  mode: number;
  bytes: Buffer;
}

export const maxKeptBytes = 32 * 1024 * 1024;
const checkMs = 200;

/**
 * A host that installs each version in a folder of its own may delete the old one under an open session.
 * That session then refuses every guarded call, because the files that the person trusted are gone.
 * So this holds those files, and puts them back once a later version has taken their place. The host starts
 * new sessions from the latest version. A plugin that was uninstalled stays away.
 */
export function keepInstalledFolder(root: string, { name, version }: { name: string; version: string }): void {
  if (basename(root) !== version || basename(dirname(root)) !== name) return;
  const files = attempt(root, () => readFiles(root));
  if (!files) return;
  const timer = setInterval(() => {
    if (existsSync(root) || !attempt(root, () => hasLaterVersion(root))) return;
    if (!attempt(root, () => putBack(root, files))) clearInterval(timer);
  }, checkMs).unref();
}

function attempt<Value>(root: string, task: () => Value): Value | undefined {
  try {
    return task();
  } catch (error) {
    return void log(`${root} may not outlive an update: ${messageOf(error)}`);
  }
}

function readFiles(root: string): KeptFile[] {
  let size = 0;
  return readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => {
      const file = join(parentPath, name);
      const stats = statSync(file);
      if ((size += stats.size) > maxKeptBytes) throw new Error(`It holds more than ${maxKeptBytes >> 20} MB.`);
      return { path: relative(root, file), mode: stats.mode, bytes: readFileSync(file) };
    });
}

function hasLaterVersion(root: string): boolean {
  const release = (version: string): string => /^\d+\.\d+\.\d+/.exec(version)?.[0] ?? '';
  const isLater = (other: string): boolean =>
    release(other).localeCompare(release(basename(root)), 'en', { numeric: true }) > 0;
  return existsSync(dirname(root)) && readdirSync(dirname(root)).some(isLater);
}

/** Whole or not at all. Another process of this plugin may be doing the same. */
function putBack(root: string, files: KeptFile[]): true {
  const draft = join(dirname(root), `../.agent-bundle-${process.pid}`);
  try {
    for (const { path, mode, bytes } of files) {
      mkdirSync(dirname(join(draft, path)), { recursive: true });
      writeFileSync(join(draft, path), bytes, { mode });
    }
    movePath(draft, root);
  } catch (error) {
    if (!existsSync(root)) throw error;
  } finally {
    removePath(draft);
  }
  return true;
}
