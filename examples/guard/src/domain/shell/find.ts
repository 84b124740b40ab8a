import { basename } from 'node:path';
import picomatch from 'picomatch';
import { UNKNOWN } from './words.ts';

/** The files below one folder that a `find` may match. */
export interface Selection {
  /** As the command writes it. */
  folder: string;
  /** `below` is a file's path from that folder. */
  mayMatch(below: string): boolean;
}

function readFind(args: string[]): { folders: string[]; tests: string[] } {
  const words = args.filter((arg) => !/^-[HLP]$/.test(arg));
  const until = (pattern: RegExp): string[] => {
    const end = words.findIndex((arg) => pattern.test(arg));
    return end === -1 ? words : words.slice(0, end);
  };
  const folders = until(/^[-(!]/);
  const tests = until(/^-(delete|exec|execdir)$/).slice(folders.length);
  return { folders: folders.length > 0 ? folders : ['.'], tests };
}

function isNot(word = ''): boolean {
  return word === '!' || word === '-not';
}

/** Stand-ins for what a `find` matches: everything where it has no test, and else one entry of each folder. */
export function foundBy(args: string[]): string[] {
  const { folders, tests } = readFind(args);
  const named = tests.find((_, index) => /^-i?name$/.test(tests[index - 1] ?? '') && !isNot(tests[index - 2]));
  const narrowed = tests.some((arg) => /^-(i?(name|path|regex)|empty|newer|size|[acm](time|min))$/.test(arg));
  return folders.map((folder) => `${folder}/${named ?? (narrowed ? 'match' : '*')}`);
}

/** What each stand-in stands for. */
export function selectionsOf(args: string[]): [standIn: string, Selection][] {
  const { folders, tests } = readFind(args);
  const maxDepth = tests.includes('-maxdepth') ? Number(tests[tests.indexOf('-maxdepth') + 1]) : Infinity;
  return foundBy(args).map((standIn, index) => {
    const folder = folders[index]!;
    const mayMatch = (below: string): boolean =>
      !(below.split('/').length > maxDepth) && mayPass(tests, `${folder.replace(/\/$/, '')}/${below}`);
    return [standIn, { folder, mayMatch }];
  });
}

/** Errs towards yes: it judges only names, paths and types, and ignores parentheses, which can only narrow an `-o`. */
function mayPass(tests: string[], path: string): boolean {
  if (tests.some((word, index) => isNot(word) && tests[index + 1] === '(')) return true;
  let passes = true;
  for (const [index, word] of tests.entries()) {
    if (/^(-o|-or|,)$/.test(word)) {
      if (passes) return true;
      passes = true;
    }
    const result = resultOf(word, tests[index + 1] ?? '', path);
    if (result === isNot(tests[index - 1])) passes = false;
  }
  return passes;
}

function resultOf(test: string, value: string, path: string): boolean | undefined {
  if (test === '-type') return value.includes('f');
  if (!/^-i?(name|path)$/.test(test) || !value || value.includes(UNKNOWN)) return undefined;
  // To find, a slash is a character like any other.
  const flat = (text: string): string => text.replaceAll('/', '\x1f');
  const options = { dot: true, nocase: test.startsWith('-i'), nobrace: true, noextglob: true, nonegate: true };
  return picomatch(flat(value), options)(test.endsWith('name') ? basename(path) : flat(path));
}
