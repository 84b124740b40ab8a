import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { type Files, hostNames } from '@agent-bundle/hosts';
import { messageOf } from '@agent-bundle/runtime/internal/log';
import type { Report } from '../diagnostics.ts';

export const artifactFolder = 'artifact';

/** Lists what the build put in a target's folder. Nothing else there is ever replaced or removed. */
const receiptFile = '.generated.json';

/** Each target's files. */
export type Artifact = Record<string, Files>;

/** Brings `artifact/` up to date. All files are staged before the first is moved, so a failure changes nothing. */
export function writeArtifact(root: string, artifact: Artifact, report: Report): void {
  const base = join(root, artifactFolder);
  let staging: string | undefined;
  try {
    const refused = Object.entries(artifact).filter(([target, files]) => isInTheWay(base, target, files, report));
    if (refused.length > 0) return;
    mkdirSync(base, { recursive: true });
    staging = mkdtempSync(join(base, '.staging-'));
    const moves: [from: string, to: string][] = [];
    const leftovers: string[] = [];
    for (const target of hostNames) {
      const folder = join(base, target);
      const own = artifact[target];
      const files: Files = own
        ? { [receiptFile]: JSON.stringify([receiptFile, ...Object.keys(own)], null, 2), ...own }
        : {};
      leftovers.push(
        ...readReceipt(folder)
          .filter((path) => !(path in files))
          .map((path) => join(folder, path)),
      );
      for (const [path, contents] of Object.entries(files)) {
        const [from, to] = [join(staging, String(moves.length)), join(folder, path)];
        if (existsSync(to) && readFileSync(to).equals(Buffer.from(contents))) continue;
        mkdirSync(dirname(to), { recursive: true });
        writeFileSync(from, contents, { mode: Buffer.from(contents.slice(0, 2)).toString() === '#!' ? 0o777 : 0o666 });
        moves.push([from, to]);
      }
    }
    for (const [from, to] of moves) renameSync(from, to);
    for (const file of leftovers) removeFile(file, base);
  } catch (error) {
    report('output-refused', {
      file: artifactFolder,
      cause: messageOf(error),
      fix: 'Make the folder writable, then build again.',
    });
  } finally {
    if (staging) rmSync(staging, { recursive: true, force: true });
  }
}

function isInTheWay(base: string, target: string, files: Files, report: Report): boolean {
  const folder = join(base, target);
  const made = readReceipt(folder);
  const present = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  const foreign =
    made.length > 0
      ? Object.keys(files).find((path) => !made.includes(path) && existsSync(join(folder, path)))
      : present.some((entry) => !entry.isDirectory()) && '';
  if (typeof foreign !== 'string') return false;
  const file = join(artifactFolder, target, foreign);
  report('output-refused', {
    file,
    cause: 'The build did not make this, so it will not replace it.',
    fix: 'Move it away.',
  });
  return true;
}

function readReceipt(folder: string): string[] {
  const file = join(folder, receiptFile);
  const paths = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as string[]) : [];
  return paths.filter((path) => join(folder, path).startsWith(folder + sep));
}

/** Also removes the folders that this leaves empty, below `base`. */
function removeFile(file: string, base: string): void {
  rmSync(file, { force: true });
  for (let folder = dirname(file); folder !== base && existsSync(folder); folder = dirname(folder)) {
    if (readdirSync(folder).length > 0) return;
    rmdirSync(folder);
  }
}
