// Hosts hand a glob to ripgrep, git, grep or a library, and no two agree. Here it matches whatever it may to any of them.
// A library would follow one dialect, and its expressions can take exponential time on a glob that a model wrote.

const maxAlternatives = 500;
const maxGlobLength = 4096;

export const wildcard = /[*?[\\]|[@+!]\(/;

/** Globs without their braces: `*.{ts,js}` is `*.ts` and `*.js`. */
export function alternativesOf(globs: string[]): string[] {
  const [open, done] = [new Set(globs), [] as string[]];
  // The loop also meets the globs that it adds.
  for (const glob of open) {
    if (glob.length > maxGlobLength || open.size > maxAlternatives) throw tooManyParts();
    const braces = /(?<!\\)\{([^{}]*)\}/.exec(glob);
    if (!braces) {
      done.push(glob);
      continue;
    }
    const [before, after] = [glob.slice(0, braces.index), glob.slice(braces.index + braces[0].length)];
    const isRange = /^\w+\.\.\w/.test(braces[1]!);
    // To git and grep, braces are part of a name.
    const choices = [...(isRange ? ['*'] : braces[1]!.split(',')), `\\{${braces[1]!.replaceAll('/', '?')}?`];
    for (const choice of choices) open.add(before + choice + after);
  }
  return done;
}

export function tooManyParts(): Error {
  return new Error('A glob in this call has too many parts. Search with a simpler one.');
}

/** An escaped character, a run of stars, a group such as `@(a|b)`, a class, or any one character. */
const tokens = /\\[^]|\*\*+\/?|[*?@+!]\([^/]*\)|\[[!^]?\]?(?:\[:\w+:\]|[^\]])*\]|[^]/g;

/** Tests a path, in either case and with `*` free to cross folders. It takes no more than quadratic time. */
export function globMatcher(glob: string): (path: string) => boolean {
  const runs = ['^'];
  for (const token of glob.match(tokens) ?? []) {
    if (/^(\*|[?@+!]\()/.test(token)) runs.push('');
    else runs[runs.length - 1] += oneCharacter(token);
  }
  runs[runs.length - 1] += '$';
  const expressions = runs.map((run) => new RegExp(run, 'gis'));

  function matches(path: string): boolean {
    let from = 0;
    return expressions.every((expression) => {
      expression.lastIndex = from;
      const found = expression.test(path);
      from = expression.lastIndex;
      return found;
    });
  }
  // To ripgrep and git, `?` is one byte.
  return (path) => matches(path) || (/\P{ASCII}/u.test(path) && matches(Buffer.from(path).toString('latin1')));
}

function oneCharacter(token: string): string {
  if (/^\[[\w.]+\]$/.test(token)) return token;
  if (token === '?' || /^\[./s.test(token)) return '.';
  return token.at(-1)!.replace(/[^\w]/, '\\$&');
}
