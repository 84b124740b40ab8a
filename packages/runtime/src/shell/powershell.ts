// PowerShell and cmd are put into the words of a POSIX shell, so that one reader follows all three.
import { UNKNOWN } from './unknown.ts';
import { quote } from './words.ts';

/** The cmdlets, aliases and commands of cmd that do what a Unix program does. */
const equivalents = new Map(
  Object.entries({
    rm: 'remove-item ri rm del erase rd rmdir',
    cat: 'get-content gc cat type',
    cp: 'copy-item cpi copy',
    mv: 'move-item mi move rename-item ren',
    cd: 'set-location sl cd chdir',
    pushd: 'push-location',
    popd: 'pop-location',
    pwd: 'get-location gl',
    test: 'test-path',
    realpath: 'resolve-path get-item gi',
    touch: 'new-item ni',
    tee: 'set-content out-file clear-content clc tee-object add-content ac',
    grep: 'select-string sls',
    echo: 'write-output write-host',
    sort: 'where-object where sort-object select-object',
    env: 'start-process saps start',
    'get-childitem': 'get-childitem gci dir ls',
    'invoke-expression': 'invoke-expression iex',
  }).flatMap(([program, names]) => names.split(' ').map((name) => [name, program])),
);

/** Parameters whose value is no file. */
const valued =
  /^-(filter|include|exclude|erroraction|ea|encoding|totalcount|head|first|tail|last|value|itemtype|verb|windowstyle)$/i;

const variable = String.raw`\$\{(?:env:)?(?<braced>\w+)\}|\$(?:env:)?(?<name>\w+)(?<member>(?:\.[A-Z]\w*)*)|%(?<percent>\w+)%`;
const tokens = new RegExp(
  [
    String.raw`(?<comment><#[^]*?(?:#>|$)|(?<!\S)#.*)`,
    String.raw`@['"]\n(?<here>[^]*?)(?:\n['"]@|$)`,
    `'(?<single>(?:[^']|'')*)'`,
    '"(?<double>(?:[^"`]|`[^]|"")*)"',
    String.raw`\[(?:System\.)?IO\.(?:File|Directory)\]::(?<method>\w+)\((?<first>[^,()]*)[^()]*\)`,
    String.raw`\$(?:env:)?(?<assigned>\w+)[ \t]*=[ \t]*`,
    String.raw`(?<keyword>(?<![\w./-])(?:(?:if|elseif|else|while|for|foreach|do|try|catch|finally|switch)(?=\s*[({])|function\s+[\w-]+))`,
    variable,
    '`(?<escaped>[^])',
    String.raw`(?<=^|[;|({\n]|&&)(?<call>[ \t]*[&.](?=[ "'$]))`,
    String.raw`\{\}|[$@]?\(|\}[ \t]*;|[{}]|(?<!\s)\\|\\(?=[\w.\\])`,
  ].join('|'),
  'gi',
);

type Groups = Record<string, string | undefined>;

function reference({ braced, name, percent, member }: Groups): string {
  const upper = (braced ?? name ?? percent)!.toUpperCase();
  if (/^(TRUE|FALSE)$/.test(upper)) return upper;
  if (upper === 'NULL') return '/dev/null';
  return member && !/^\.(FullName|Path)$/i.test(member) ? UNKNOWN : `\${${upper}}`;
}

function translate(token: string, groups: Groups): string {
  const { comment, here, single, double, method, first, assigned, keyword, escaped, call } = groups;
  if (comment !== undefined || call !== undefined) return ' ';
  if (here !== undefined) return quote(here);
  if (single !== undefined) return quote(single.replaceAll("''", "'").replaceAll('\\', '/'));
  if (double !== undefined) {
    const text = double
      .replaceAll('\\', '/')
      .replace(/`([$"`])|""/g, (_, letter = '"') => `\\${letter}`)
      .replace(/(?<!\\)`/g, '');
    return `"${text.replace(new RegExp(`(?<!\\\\)(?:${variable})`, 'gi'), (...match) => reference(match.at(-1)))}"`;
  }
  if (method) {
    const program = /^delete/i.test(method)
      ? 'rm -r'
      : /^write/i.test(method)
        ? 'tee'
        : /^read/i.test(method)
          ? 'cat'
          : 'test';
    return `${program} ${toShellSource(first!)}`;
  }
  if (assigned) return `${assigned.toUpperCase()}=`;
  if (keyword) return ':';
  if (escaped !== undefined) return escaped === '\n' ? ' ' : /\w/.test(escaped) ? escaped : `\\${escaped}`;
  if (groups.braced ?? groups.name ?? groups.percent) return reference(groups);
  if (token.endsWith('(')) return '$( ';
  // A lone backslash is more likely Git Bash's, as in `\;`, than the root of a drive.
  return token === '\\' ? '/' : token === '{}' ? token : '\n';
}

/** PowerShell's text as a POSIX shell would need it. */
export function toShellSource(source: string): string {
  return (
    source
      .replace(/[‘-‛]/g, "'")
      .replace(/[“-„]/g, '"')
      .replace(/(?<=\s)[–-―]/g, '-')
      .replaceAll('\r', '')
      // The value of a command is unknown, and the command still runs.
      .replace(/(\$\w+[ \t]*=[ \t]*)(?=[a-z]+-[a-z]|[a-z]+ )/gi, `$1'${UNKNOWN}'; `)
      .replace(tokens, (...match) => translate(match[0], match.at(-1)))
  );
}

/** The Unix command that does the same, or undefined if none is known. `piped` is what a pipe hands it. */
export function toUnixCommand(name: string, args: string[], piped: string | undefined): string[] | undefined {
  const program = equivalents.get(name.toLowerCase());
  if (!program) return undefined;
  if (args.some((arg) => /^-(whatif|wi)(:true)?$/i.test(arg))) return ['true'];
  if (program === 'sort') return [program];
  const words = args
    .map((arg) => arg.replace(/^-(literal|file)?path:/i, ''))
    .filter((arg, index) => !/^(-|(\/[afpqsy])+$)/i.test(arg) && !valued.test(args[index - 1] ?? ''));
  if (program === 'invoke-expression' || program === 'echo') return [program, ...words];
  const operands = words.flatMap((list) => list.split(program === 'env' ? /[\s,]+/ : ',').filter(Boolean));
  if (program === 'tee')
    return [
      program,
      ...(/^(add|ac$)|-append/i.test([name, ...args].join(' ')) || name === 'ac' ? ['-a'] : []),
      ...operands.slice(0, 1),
    ];
  if (program === 'grep' && args.findIndex((arg) => /^-path$/i.test(arg)) === 0)
    return [program, ...operands.reverse()];
  if (program !== 'rm') return [program, ...operands];
  const recurses = args.some((arg) => /^(-f?r|(\/\w)*\/s(\/\w)*$)/i.test(arg));
  return ['rm', ...(recurses ? ['-r'] : []), ...(operands.length > 0 ? operands : (piped?.split('\n') ?? []))];
}
