import { basename, dirname, join } from 'node:path';
import { standInsOf } from './find.ts';
import { readOptions } from './options.ts';
import { cwdOf, type Scope, valueOf } from './scope.ts';
import { isKnown, locate, UNKNOWN } from './unknown.ts';

function unescape(text: string): string {
  return text.replace(/\\(?:x([\da-f]{2})|0?([0-7]{3})|[nt0])/gi, (all, hex?: string, octal?: string) => {
    if (hex ?? octal) return String.fromCharCode(hex ? parseInt(hex, 16) : parseInt(octal!, 8));
    return all === '\\t' ? '\t' : '\n';
  });
}

function printf([format = '', ...values]: string[]): string {
  if (format.length * values.length > 1_000_000) return UNKNOWN;
  let [text, used] = ['', 0];
  do text += unescape(format).replace(/%[-\d.]*[a-z]/g, () => values[used++] ?? '');
  while (used > 0 && used < values.length);
  return text;
}

function temporaryName(args: string[], scope: Scope): string {
  const { has, value, operands } = readOptions(args, 'p suffix');
  const [template] = operands;
  const isInTemporary = !template || has('t', 'tmpdir');
  const folder = value('p', 'tmpdir') ?? (isInTemporary ? (valueOf(scope, 'TMPDIR') ?? UNKNOWN) : '.');
  return locate(locate(cwdOf(scope), folder), template ?? 'tmp.XXXXXX');
}

/** What a command prints, for the few whose output follows from their arguments. */
export function predictOutput(program: string, args: string[], scope: Scope, stdin: string = UNKNOWN): string {
  const operands = args.filter((arg) => !arg.startsWith('-'));
  const [first = UNKNOWN] = operands;
  switch (program) {
    case 'echo': {
      const text = args.slice(args.findIndex((arg) => !/^-[neE]+$/.test(arg))).join(' ');
      return /^-n?e/.test(args[0] ?? '') ? unescape(text) : text;
    }
    case 'printf':
      return printf(args[0] === '--' ? args.slice(1) : args);
    case 'tee':
      return stdin;
    case 'cat':
    case 'sort':
    case 'uniq':
    case 'head':
    case 'tail':
      return operands.every((operand) => /^\d+$/.test(operand)) ? stdin : UNKNOWN;
    case 'base64':
      return operands.length === 0 && isKnown(stdin) && readOptions(args).has('d', 'D', 'decode')
        ? Buffer.from(stdin, 'base64').toString()
        : UNKNOWN;
    case 'find':
      return standInsOf(args).join('\n');
    case 'ls':
      if (operands.length === 0) return '*';
      return args.includes('-d') || operands.every((each) => /\*[^/]*\.\w+$/.test(each))
        ? operands.join('\n')
        : UNKNOWN;
    case 'get-childitem':
      return (operands.length > 0 ? operands : ['.'])
        .map((folder) => (/[*?]/.test(folder) ? folder : `${folder}/*`))
        .join('\n');
    case 'join-path':
      return operands.join('/');
    case 'mktemp':
      return temporaryName(args, scope);
    case 'pwd':
      return cwdOf(scope);
    case 'realpath':
    case 'readlink':
      return locate(cwdOf(scope), first);
    case 'dirname':
      return isKnown(first) ? dirname(first) : UNKNOWN;
    case 'basename':
      return isKnown(first) ? basename(first, operands[1]) : UNKNOWN;
    case 'which':
    case 'command':
      return join('/usr/bin', first);
    case 'date':
      return `0${UNKNOWN}`;
    case 'cd':
    case 'true':
    case ':':
      return '';
    default:
      return UNKNOWN;
  }
}
