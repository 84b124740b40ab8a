import type { Inner } from '../types.ts';
import { UNKNOWN } from '../unknown.ts';
import { PIPE } from '../words.ts';
import { effectsOf } from './calls.ts';
import type { Language } from './code.ts';

interface Interpreter {
  names: RegExp;
  language: Language;
  /** The option that gives code, perhaps at the end of a cluster. Its group is code in the same word. */
  code: RegExp;
  /** Other options that take the next word. */
  valued?: RegExp;
}

const interpreters: Interpreter[] = [
  { names: /^(python|pypy|py)[\d.]*$/, language: 'python', code: /^-[bBdEiIOPqsSuvx]*c(.*)/s, valued: /^-[WX]$/ },
  {
    names: /^(node|nodejs|bun|deno|tsx|ts-node|zx)$/,
    language: 'javascript',
    code: /^(?:-pe|-[ep]|--eval=?|--print=?|eval$)(.*)/s,
    valued: /^(-r|--(require|import|input-type|loader|env-file))$/,
  },
  { names: /^j?ruby[\d.]*$/, language: 'ruby', code: /^-[adlnpsvwW\d]*e(.*)/s, valued: /^-[rIC]$/ },
  { names: /^perl[\d.]*$/, language: 'perl', code: /^-[alnpsStTwWi\d]*[eE](.*)/s, valued: /^-[IM]$/ },
  { names: /^php[\d.]*$/, language: 'php', code: /^-r(.*)/s, valued: /^-d$/ },
  { names: /^(lua(jit)?[\d.]*|rscript|julia|osascript|groovy|elixir)$/, language: 'other', code: /^-e(.*)/s },
  {
    names: /^[gmn]?awk$|^original-awk$/,
    language: 'awk',
    code: /^(?:-e|--source=?)(.*)/s,
    valued: /^(-[vFf]|--assign)$/,
  },
];

/** What the code on an interpreter's command line, or fed to it, does to files and through other programs. */
export function oneLiner(program: string, args: string[], stdin: string | undefined): Inner[] | undefined {
  const interpreter = interpreters.find(({ names }) => names.test(program));
  if (!interpreter) return undefined;
  const { language, code, valued } = interpreter;
  const pieces: string[] = [];
  let at = 0;
  for (; at < args.length && !(language === 'python' && pieces.length > 0); at++) {
    const arg = args[at]!;
    const attached = code.exec(arg)?.[1];
    if (attached !== undefined) pieces.push(attached || (/^-[pe]$/.test(args[at + 1] ?? '') ? '' : (args[++at] ?? '')));
    else if (language === 'python' && arg === '-m') return [{ argv: args.slice(at + 1) }];
    else if (valued?.test(arg)) at++;
    else if (!/^-./.test(arg)) break;
  }
  const operands = args.slice(at);
  if (pieces.length === 0) {
    const [script] = operands;
    if (language === 'awk') pieces.push(args.includes('-f') ? '' : (operands.shift() ?? ''));
    else if (script?.startsWith(PIPE)) pieces.push(operands.shift()!.slice(PIPE.length));
    else if (stdin !== undefined && (script === undefined || operands.shift() === '-')) pieces.push(stdin);
  }
  const text = pieces.join('\n');
  if (text.trim() === UNKNOWN) return [{ isHidden: true }];
  const assigned = language === 'awk' ? args.flatMap((arg) => /^(?:-v)?(\w+=.*)/s.exec(arg)?.[1] ?? []) : [];
  return effectsOf(text, language, { operands, assigned, stdin }).map((inner) => ({ ...inner, takesStdin: true }));
}
