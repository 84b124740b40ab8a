// A library's expressions can take exponential time on a pattern that a model wrote.

const tokens = /\\[^]|\[[!^]?\]?(?:\[:\w+:\]|[^\]]){0,200}\]|[^]/g;

export function hasWildcard(text: string): boolean {
  return /[*?[]/.test(text);
}

/** Whether a shell's pattern matches the whole text. As to `find` and `case`, a slash is like any other character. */
export function matchesWildcard(pattern: string, text: string, ignoreCase: boolean = false): boolean {
  const runs = ['^'];
  for (const token of pattern.match(tokens) ?? []) {
    if (token === '*') runs.push('');
    else runs[runs.length - 1] += oneCharacter(token);
  }
  runs[runs.length - 1] += '$';
  let from = 0;
  return runs.every((run) => {
    const expression = new RegExp(run, ignoreCase ? 'gis' : 'gs');
    expression.lastIndex = from;
    const isFound = expression.test(text);
    from = expression.lastIndex;
    return isFound;
  });
}

function oneCharacter(token: string): string {
  if (token === '?') return '.';
  if (!/^\[./s.test(token)) return token.at(-1)!.replace(/\W/, '\\$&');
  const isPlain = /^\[[!^]?(a-z|A-Z|0-9|[\w.])+\]$/.test(token);
  return isPlain ? token.replace('[!', '[^') : '.';
}
