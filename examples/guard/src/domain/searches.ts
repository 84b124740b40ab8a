import type { Tool } from '@agent-bundle/runtime';
import type { Place } from './place.ts';
import { readGit } from './rules/git.ts';
import { type Invocation, locate } from './shell/invocations.ts';
import { readOptions } from './shell/options.ts';
import { UNKNOWN } from './shell/words.ts';

/** A search that prints lines of the files below some folders. */
export interface Search {
  folders: string[];
  prints(line: string): boolean;
  /** Patterns of file and folder names. With none to include, every file is. */
  include: string[];
  exclude: string[];
  /** It reads files whose names start with a dot. */
  hidden: boolean;
  /** It reads files that git ignores. */
  ignored: boolean;
}

type Syntax = 'basic' | 'extended' | 'fixed';

const VALUED = `e f A B C m g regexp file glob iglob include exclude exclude-dir
  after-context before-context context max-count`.replace(/\s+/g, ' ');

/** A pattern that cannot be read here may match anything. */
function toRegExp(pattern: string, syntax: Syntax, ignoreCase: boolean): RegExp {
  if (pattern.includes(UNKNOWN) || /\[:\w+:\]|\\[AzpQK]/.test(pattern)) return /^/;
  const source =
    syntax === 'fixed'
      ? pattern.replace(/[^\w\n]/g, '\\$&')
      : pattern.replace(/\\.|[(){}|+?]/g, (token) => {
          if (/^\\[<>]$/.test(token)) return '\\b';
          // In a basic expression it is the backslash that makes these operators.
          if (syntax !== 'basic' || !/[(){}|+?]$/.test(token)) return token;
          return token.length === 1 ? `\\${token}` : token.slice(1);
        });
  try {
    return new RegExp(source.replaceAll('\n', '|'), ignoreCase ? 'i' : '');
  } catch {
    return /^/;
  }
}

/** Globs as ripgrep takes them, where `!` excludes. */
function splitGlobs(globs: string[]): Pick<Search, 'include' | 'exclude'> {
  return {
    include: globs.filter((glob) => !glob.startsWith('!')),
    exclude: globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
  };
}

/** Reads `grep -r`, `git grep` and `rg`. */
export function searchOfCommand(invocation: Invocation, place: Place): Search | undefined {
  const { program, cwd } = invocation;
  const [isGit, isRipgrep] = [readGit(invocation).subcommand === 'grep', program === 'rg'];
  if (!isGit && !isRipgrep && !/^[ef]?grep$/.test(program)) return undefined;
  const args = invocation.args.slice(isGit ? invocation.args.indexOf('grep') + 1 : 0);
  const { has, values, operands } = readOptions(args, isRipgrep ? `${VALUED} t T r type type-not replace` : VALUED);
  const isPlain = !isGit && !isRipgrep;
  if (isPlain && !has('r', 'R', 'recursive', 'dereference-recursive')) return undefined;

  const given = [...values('e', 'regexp'), ...values('f', 'file').map(() => UNKNOWN)];
  if (!given.includes(UNKNOWN) && has('l', 'c', 'q', 'files-with-matches', 'count', 'quiet')) return undefined;
  const [patterns, paths] = given.length > 0 ? [given, operands] : [operands.slice(0, 1), operands.slice(1)];
  if (isRipgrep && invocation.fed && paths.length === 0) return undefined;
  const isExtended = isRipgrep || program === 'egrep' || has('E', 'P', 'extended-regexp', 'perl-regexp');
  const syntax = program === 'fgrep' || has('F', 'fixed-strings') ? 'fixed' : isExtended ? 'extended' : 'basic';
  const expressions = patterns.map((each) => toRegExp(each, syntax, has('i', 'S', 'ignore-case', 'smart-case')));
  const globs = splitGlobs(values('g', 'glob', 'iglob'));
  return {
    folders: (paths.length > 0 ? paths : ['.']).flatMap((path) => [locate(cwd, path), ...place.glob(path, cwd)]),
    prints: (line) => expressions.some((expression) => expression.test(line)) !== has('v', 'invert-match'),
    include: [...globs.include, ...values('include')],
    exclude: [...globs.exclude, ...values('exclude', 'exclude-dir')],
    hidden: !isRipgrep || has('.', 'u', 'hidden', 'unrestricted'),
    // To ripgrep a glob outranks the ignore files.
    ignored: isPlain || globs.include.length > 0 || has('u', 'unrestricted', 'no-ignore', 'no-ignore-vcs'),
  };
}

/** Reads the search tools of Claude Code and Gemini CLI, which both run ripgrep. */
export function searchOfTool({ name, input, files }: Tool): Search | undefined {
  const isGemini = name === 'grep_search' || name === 'search_file_content';
  if (isGemini ? input.names_only : name !== 'Grep' || input.output_mode !== 'content') return undefined;
  const ignoreCase = isGemini ? !input.case_sensitive : Boolean(input['-i']);
  const expression = toRegExp(String(input.pattern), input.fixed_strings ? 'fixed' : 'extended', ignoreCase);
  const globs = splitGlobs(String(input.glob ?? input.include_pattern ?? '').match(/(\{[^}]*\}|[^\s,])+/g) ?? []);
  return {
    ...globs,
    folders: files.map(({ path }) => path),
    prints: (line) => expression.test(line),
    hidden: true,
    ignored: globs.include.length > 0 || Boolean(input.no_ignore),
  };
}
