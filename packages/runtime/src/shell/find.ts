import { mayActOn } from './find-expression.ts';
import type { Inner, ShellFile } from './types.ts';

/** The entries below one folder that a `find` may pick. */
export interface Selection extends Required<Pick<ShellFile, 'picks'>> {
  /** As the command writes it. */
  folder: string;
}

const longestExpression = 500;

function readFind(args: string[]): { folders: string[]; expression: string[] } {
  const words = args.filter((arg) => !/^-([HLPEx]|O\d|-)$/.test(arg));
  const start = words.findIndex((arg) => /^[-(!]/.test(arg));
  const folders = start === -1 ? words : words.slice(0, start);
  return { folders: folders.length > 0 ? folders : ['.'], expression: words.slice(folders.length) };
}

/** One word for all that a `find` picks in each folder, such as `src/**\/*.ts`. */
export function standInsOf(args: string[]): string[] {
  const { folders, expression } = readFind(args);
  const named = expression.find(
    (_, at) => /^-i?name$/.test(expression[at - 1] ?? '') && !/^(!|-not)$/.test(expression[at - 2] ?? ''),
  );
  return folders.map((folder) => `${folder}/**/${named ?? '*'}`);
}

/** What each stand-in stands for. */
export function selectionsOf(args: string[]): [standIn: string, Selection][] {
  const { folders, expression } = readFind(args);
  const limit = (name: string): number => Number(expression[expression.indexOf(name) + 1 || Infinity]);
  const [least, most] = [limit('-mindepth'), limit('-maxdepth')];
  return standInsOf(args).map((standIn, index) => {
    const folder = folders[index]!;
    const picks: Selection['picks'] = (below, kind) => {
      const depth = below ? below.split('/').length : 0;
      if (depth < least || depth > most) return false;
      const path = below ? `${folder.replace(/\/$/, '')}/${below}` : folder;
      return expression.length > longestExpression || mayActOn(expression, path, kind);
    };
    return [standIn, { folder, picks }];
  });
}

/** What a `find` deletes and runs. */
export function findActions(args: string[]): Inner[] {
  const inners: Inner[] = [];
  const standIns = standInsOf(args);
  for (let at = 0; at < args.length; at++) {
    const word = args[at]!;
    if (/^-(i?(name|path|regex|wholename)|printf)$/.test(word)) at++;
    else if (word === '-delete') inners.push(...standIns.map((path): Inner => ({ file: { path, op: 'delete' } })));
    else if (/^-f(print[0f]?|ls)$/.test(word))
      inners.push({ file: { path: args[++at] ?? '', op: 'write', change: 'replace' } });
    else if (/^-(exec|ok)(dir)?$/.test(word)) {
      const argv: string[] = [];
      while (++at < args.length && args[at] !== ';' && !(args[at] === '+' && args[at - 1] === '{}'))
        argv.push(args[at]!);
      inners.push(...standIns.map((path) => ({ argv: argv.map((each) => each.split('{}').join(path)) })));
    }
  }
  return inners;
}
