// A check sees values, not source. Its cause names what is wrong, and that name is looked up in the file.
import { existsSync, readFileSync } from 'node:fs';

/** The path of an option or an export, as in `config.tools.0`, or a field of the state's definition. */
const subject = /\b(config|inputSchema|outputSchema|argsSchema|initial|version)\b[\w.-]*/;
const quoted = /["`]([\w.:/ -]+)["`]/;

/** Strings come first, so that the `//` in one is no comment. */
const stringsAndAsides = /(['"`])(?:\\.|(?!\1)[^\\\n])*\1|\/\/.*|\/\*[^]*?\*\/|^import\b[^;'"]*['"].*/gm;

/** The line of what a cause speaks of. For what is missing, it is the line of whatever should hold it. */
export function lineOfCause(file: string, cause: string): number | undefined {
  if (!/\.([cm]?[jt]sx?|json)$/.test(file) || !existsSync(file)) return undefined;
  const source = new TextDecoder()
    .decode(readFileSync(file))
    .replace(stringsAndAsides, (text, quote) => (quote ? text : text.replace(/./g, ' ')));
  const keys = subject.exec(cause)?.[0].split('.').filter(Boolean) ?? [];
  const word = quoted.exec(cause)?.[1]?.replaceAll('.', '\\.');
  const patterns = keys.map((key) => `(?<![\\w-])${key}['"]?\\s*[:=,}]`);
  if (word) patterns.push(`['"\`]${word}['"\`]|(?<![\\w-])${word}\\s*[:=,}]`);

  let found: number | undefined;
  for (const pattern of patterns) {
    const offset = source.slice(found).search(new RegExp(pattern));
    if (offset >= 0) found = (found ?? 0) + offset;
  }
  found ??= [/\bexport\s+default\b/, /\bexport\b/].map((each) => source.search(each)).find((offset) => offset >= 0);
  return lineAt(source, found ?? 0);
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}
