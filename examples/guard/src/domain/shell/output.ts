import { join } from 'node:path';
import { foundBy } from './find.ts';
import { UNKNOWN, type Variables } from './words.ts';

/** What a command prints, for the few whose output follows from their arguments. */
export function predictOutput([program, ...args]: string[], variables: Variables, stdin = UNKNOWN): string {
  switch (program) {
    case 'echo':
      return args.slice(args.findIndex((arg) => !/^-[neE]+$/.test(arg))).join(' ');
    case 'printf':
      return (/^%s(\\n)?$/.test(args[0] ?? '') ? args.slice(1) : args).join('\n').replaceAll('\\n', '\n');
    case 'cat':
      return args.length === 0 ? stdin : UNKNOWN;
    case 'sort':
      return args.every((arg) => arg.startsWith('-')) ? stdin : UNKNOWN;
    case 'find':
      return foundBy(args).join('\n');
    case 'mktemp':
      return join(variables.get('TMPDIR') ?? UNKNOWN, 'tmp.XXXXXX');
    case 'pwd':
      return variables.get('PWD') ?? UNKNOWN;
    case 'which':
      return args[0] ?? UNKNOWN;
    default:
      return UNKNOWN;
  }
}
