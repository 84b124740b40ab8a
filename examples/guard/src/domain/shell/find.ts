import { mayActOn } from './find-expression.ts';

/** The files below one folder that a `find` may match. */
export interface Selection {
  /** As the command writes it. */
  folder: string;
  /** `below` is a file's path from that folder. */
  mayMatch(below: string): boolean;
}

/** `tests` is the part of the expression before its first action. */
function readFind(args: string[]): { folders: string[]; tests: string[]; expression: string[] } {
  const words = args.filter((arg) => !/^-[HLP]$/.test(arg));
  const until = (pattern: RegExp): string[] => {
    const end = words.findIndex((arg) => pattern.test(arg));
    return end === -1 ? words : words.slice(0, end);
  };
  const folders = until(/^[-(!]/);
  const tests = until(/^-(delete|exec|execdir)$/).slice(folders.length);
  return { folders: folders.length > 0 ? folders : ['.'], tests, expression: words.slice(folders.length) };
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
  const { folders, tests, expression } = readFind(args);
  const maxDepth = tests.includes('-maxdepth') ? Number(tests[tests.indexOf('-maxdepth') + 1]) : Infinity;
  return foundBy(args).map((standIn, index) => {
    const folder = folders[index]!;
    const mayMatch = (below: string): boolean =>
      !(below.split('/').length > maxDepth) && mayActOn(expression, `${folder.replace(/\/$/, '')}/${below}`);
    return [standIn, { folder, mayMatch }];
  });
}
