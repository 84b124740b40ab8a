// No parser of any language: it tells code from strings and comments, and works out simple text values.
import { UNKNOWN } from '../unknown.ts';

export type Language = 'python' | 'javascript' | 'ruby' | 'perl' | 'php' | 'awk' | 'other';

/** What a script is given from outside. */
export interface Inputs {
  operands: string[];
  /** `name=value`, as awk takes them. */
  assigned: string[];
  stdin: string | undefined;
}

export interface Code {
  /** The code without comments, and with each string as `§number§`. */
  bare: string;
  /** What backticks and their like hand to a shell. */
  commands: string[];
  /** The text that an expression gives. It starts with `~` for the home folder. */
  valueOf(expression: string): string;
  /** Its text for each item of the list that a loop goes through. */
  valuesOf(expression: string): string[];
  /** The arguments of the call whose name ends here, with or without brackets. */
  argumentsAt(index: number): string[];
}

const longestExpression = 2000;
const maxLookUps = 20_000;

const quoted = String.raw`"(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\[^])*'`;
const ticked = '`(?:[^`\\\\]|\\\\[^])*`';
const delimited = String.raw`(?:\([^)]*\)|\{[^}]*\}|\[[^\]]*\]|/[^/]*/|![^!]*!|\|[^|]*\|)`;
const hash = String.raw`(?<![$\w])#.*`;
const slashes = String.raw`//.*|/\*[^]*?(?:\*/|$)`;
const expression = String.raw`(?<=[(,=~]\s?)/(?:[^/\\\n]|\\.){1,200}/`;
const matching = String.raw`(?<=(?:\b(?:if|unless) |[(~]\s?))/(?:[^/\\\n]|\\.){1,200}/|(?<=\bs)(?:/(?:[^/\\\n]|\\.){0,200}){2}/(?!\w*e)`;

const literals: Record<Language, string> = {
  python: String.raw`${hash}|(?:\b[rbfRBF]{1,2})?(?:"""[^]*?"""|'''[^]*?'''|${quoted})`,
  javascript: `${slashes}|${expression}|${quoted}|\\$?${ticked}`,
  ruby: `${hash}|${matching}|${quoted}|${ticked}|%[xqQw]?${delimited}`,
  perl: String.raw`${hash}|${matching}|${quoted}|${ticked}|\bq[qxw]?\s?${delimited}|<[\w./~-]*\*[\w./*-]*>`,
  php: `${hash}|${slashes}|${quoted}|${ticked}`,
  awk: String.raw`${hash}|${expression}|"(?:[^"\\]|\\[^])*"`,
  other: quoted,
};

const home = /^(\w+\.)*(home|homedir|home_dir)(\(\))?$|^require\(§\d+§\)\.homedir\(\)$|\bHOME\b/;
const temporary =
  /(gettempdir|tmpdir|mkdtemp|mktmpdir|mkdtempSync|sys_get_temp_dir|TemporaryDirectory|NamedTemporaryFile|mkstemp)\b/;
const here = /^(os\.getcwd|process\.cwd|Dir\.pwd|Path\.cwd|getcwd|Path|pathlib\.Path)(\(\))?$|^__dirname$/;
/** Calls that give back their arguments as one path. */
const joining =
  /^(?:[\w:]+\.|require\(§\d+§\)\.)*(?:join|resolve|Path|Pathname\.new|list|sorted|iglob|globSync|expanduser|expandvars|expand_path|abspath|realpath|normpath|str|glob|split)\((.*)\)$/s;
/** The variable of a loop, and its list. */
const loops = [
  /\bfor(?:each)?[\s(]+(?:(?:const|let|var|my) )?\$?(?<name>\w+)(?: in | of |\s?\()(?<list>[^\n;:{]{1,200})/g,
  /(?<=^|[\s;])(?<list>[^\s;]{1,200})\.(?:forEach|map|each)(?:\(\(?|\s?(?:\{|do)\s?\|)(?<name>\w+)/g,
];

/** Splits at the separators that no bracket holds, and ends at a closing bracket or `end`. */
function splitTop(text: string, separator: RegExp, end?: RegExp): string[] {
  const parts = [''];
  let depth = 0;
  for (const letter of text.slice(0, longestExpression)) {
    if ('([{'.includes(letter)) depth++;
    else if ((')]}'.includes(letter) && --depth < 0) || (depth === 0 && end?.test(letter))) break;
    if (depth === 0 && separator.test(letter)) parts.push('');
    else parts[parts.length - 1] += letter;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

export function itemsOf(list: string): string[] {
  return splitTop(list.slice(1), /,/);
}

export function readCode(source: string, language: Language, { operands, assigned, stdin }: Inputs): Code {
  const strings: string[] = [];
  const ran: number[] = [];
  const interpolates = new Set<number>();
  const store = (text: string): string => `§${strings.push(text) - 1}§`;
  const bare = source.replaceAll('§', ' ').replace(new RegExp(literals[language], 'g'), (literal) => {
    if (/^(#|\/[/*])/.test(literal)) return ' ';
    if (literal.startsWith('/')) return 'expression';
    const [, prefix = '', mark = ''] = /^([%$]?[a-zA-Z]*)\s?("""|'''|[^])/.exec(literal)!;
    const text = literal.slice(literal.indexOf(mark, prefix.length) + mark.length, -mark.length);
    if (prefix.endsWith('w')) return text.trim().split(/\s+/).map(store).join(',');
    if (/[x$]$/.test(prefix) || (mark === '`' && language !== 'javascript')) ran.push(strings.length);
    const isPlain =
      language === 'python'
        ? !/f/i.test(prefix)
        : language === 'javascript'
          ? mark !== '`'
          : mark === "'" || language === 'awk';
    if (!isPlain) interpolates.add(strings.length);
    return store(
      text.replace(/\\(x[\da-f]{2}|[^])/gi, (_, code: string) =>
        code.length > 1
          ? String.fromCharCode(parseInt(code.slice(1), 16))
          : code === 'n'
            ? '\n'
            : code === 't'
              ? ' '
              : code,
      ),
    );
  });

  const names = new Map(assigned.map((pair) => [pair.split('=')[0]!, store(pair.replace(/^\w+=/, ''))]));
  for (const { 1: name, 0: start, index } of bare.matchAll(/(?<![\w.(,])\$?([A-Za-z_]\w{0,60})\s?=(?![=>~])/g)) {
    const value = splitTop(bare.slice(index + start.length, index + 300), /[;\n,]/)[0] ?? '';
    names.set(name!, names.has(name!) && names.get(name!) !== value ? '?' : value);
  }

  const lists = new Map<string, string[]>();
  for (const { groups } of /for|each|map/.test(bare) ? loops.flatMap((loop) => [...bare.matchAll(loop)]) : []) {
    const list = splitTop(groups!.list!.replace(/ if .*/, ''), /\n/)[0] ?? '';
    const isNew = !names.has(groups!.name!);
    const items = list.startsWith('[') ? itemsOf(list) : [list];
    names.set(groups!.name!, isNew && items.length === 1 ? items[0]! : '?');
    if (isNew && items.length > 1) lists.set(groups!.name!, items);
  }

  let lookUps = 0;
  function interpolate(text: string, depth: number): string {
    const holes =
      language === 'python'
        ? /\{([^{}]*)\}/g
        : language === 'ruby'
          ? /#\{([^{}]*)\}/g
          : language === 'javascript'
            ? /\$\{([^{}]*)\}/g
            : /(\$\w+(?:\{\w+\})?)/g;
    return text.replace(holes, (_, inside: string) => valueOf(inside, depth + 1));
  }

  function valueOf(given: string, depth = 0): string {
    const text = given.trim().replace(/\.(expanduser|resolve|absolute|toString|split|trim|strip)\(\)$|^\*/g, '');
    if (depth > 8 || ++lookUps > maxLookUps) return UNKNOWN;
    const inner = (part: string): string => valueOf(part, depth + 1);
    const number = /^§(\d+)§$/.exec(text)?.[1];
    if (number)
      return interpolates.has(Number(number)) ? interpolate(strings[Number(number)]!, depth) : strings[Number(number)]!;
    const name = text.replace(/^\$|\.name$/g, '');
    if (names.has(name))
      return names.get(name)!.startsWith('[')
        ? itemsOf(names.get(name)!).map(inner).join(' ')
        : inner(names.get(name)!);
    if (text.startsWith('glob ')) return inner(text.slice('glob '.length));
    const added = splitTop(text, language === 'perl' || language === 'php' ? /\./ : language === 'awk' ? /\s/ : /\+/);
    if (added.length > 1) return added.map(inner).join('');
    const divided = splitTop(text, /\//);
    if (divided.length > 1) return divided.map(inner).join('/');
    const [, format, values] = /^(§\d+§)\s*(?:%\s*|\.format)(.*)/s.exec(text) ?? [];
    if (format) {
      const items = values!.startsWith('(') ? itemsOf(values!) : [values!];
      return inner(format).replace(/%s|\{\w*\}/g, () => inner(items.shift() ?? '?'));
    }
    const [, glue, pieces] = /^(§\d+§)\.join\((\[.*\])\)$/s.exec(text) ?? [];
    if (glue) return itemsOf(pieces!).map(inner).join(inner(glue));
    if (here.test(text)) return '.';
    if (/^(\w+\.)*(listdir|readdirSync|children)\([^()]*\)$/.test(text)) return '*';
    const [, folder, method, pattern] = /^((?!glob\.|Dir\.).+)\.(r?glob|iterdir)\((.*)\)$/.exec(text) ?? [];
    if (folder) return `${inner(folder)}/${method === 'rglob' ? '**/' : ''}${pattern ? inner(pattern) : '*'}`;
    const joined = joining.exec(text)?.[1];
    if (joined)
      return splitTop(joined, /,/)
        .map(inner)
        .join('/')
        .replace(/^\$HOME\b/, '~');
    if (temporary.test(text)) return /dir(\(\))?$/.test(text) && !text.includes('mk') ? '/tmp' : '/tmp/tmp.XXXXXX';
    const key = /(?:env|environ|getenv|get|fetch)[[({]§(\d+)§/i.exec(text)?.[1];
    if (home.test(text) || (key && strings[Number(key)] === 'HOME')) return '~';
    const [, list, position] = /(argv|ARGV)\[(\d+)\]$/.exec(text) ?? [];
    if (list) return operands[Number(position) - (list === 'argv' ? 1 : 0)] ?? UNKNOWN;
    return text === (language === 'awk' ? '$0' : '$_') ? (stdin ?? UNKNOWN) : UNKNOWN;
  }

  return {
    bare,
    commands: ran.map((number) => valueOf(`§${number}§`)),
    valueOf,
    valuesOf(text) {
      const [name, items] = [...lists].find(([each]) => text.split(/\W+/).includes(each)) ?? [];
      if (!name) return [valueOf(text)];
      return items!.map((item) => valueOf(text.replace(new RegExp(`\\$?\\b${name}\\b`, 'g'), () => item)));
    },
    argumentsAt(index) {
      const text = bare.slice(index, index + longestExpression).trimStart();
      return text.startsWith('(')
        ? itemsOf(text)
        : splitTop(text.replace(/ (or|if|unless|for|and) .*/s, ''), /,/, /[;\n]/);
    },
  };
}
