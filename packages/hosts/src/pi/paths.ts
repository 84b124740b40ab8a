import { lstatSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isRemote } from '@agent-bundle/runtime/paths';
import { distinct, expandHome, lessLikely, type Reading, readingsOf } from '../common/readings.ts';

const wideSpaces = /[\u00A0\u2000-\u200A\u202F\u205F\u3000]/g;

/** The file that `write` makes. */
export function locateNew(written: string, cwd: string): Reading[] {
  return readingsOf(written, cwd, resolve(cwd, expandHome(withoutScheme(written))));
}

/** The file or folder of any other tool. If the path names nothing, Pi takes the first look-alike that exists. */
export function locate(written: string, cwd: string): Reading[] {
  const places = new Set(lookAlikes(withoutScheme(written)).map((path) => resolve(cwd, expandHome(path))));
  const [likely, ...others] = places.size > 1 ? [...places].filter((path) => isRemote(path, cwd) || exists(path)) : [];
  if (!likely) return locateNew(written, cwd);
  const rest = [...locateNew(written, cwd), ...others.flatMap((path) => readingsOf(path, cwd))];
  return distinct([...readingsOf(written, cwd, likely), ...lessLikely(rest)]);
}

/** Pi fails on a URL that names no path, so what is made of that one does not matter. */
function withoutScheme(written: string): string {
  try {
    return written.startsWith('file://') ? fileURLToPath(written) : written;
  } catch {
    return written;
  }
}

/** The path itself, and then as macOS may have spelled its spaces, accents and apostrophes, in Pi's order. */
function lookAlikes(path: string): string[] {
  return [path, path.replace(wideSpaces, ' ')].flatMap((spaced) => {
    const accents = [spaced, spaced.normalize('NFD')];
    const clock = spaced.replace(/ (?=[AP]M\.)/gi, '\u202F');
    return [spaced, clock, ...accents, ...accents.map((each) => each.replaceAll("'", '\u2019'))];
  });
}

function exists(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}
