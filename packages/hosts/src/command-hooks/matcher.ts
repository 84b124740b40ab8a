/** What Claude Code once called a tool. Matchers still know it by that name. */
const formerNames = new Map([['Agent', 'Task']]);

export function matchesAll(matcher: string | undefined): boolean {
  return !matcher || matcher === '*';
}

/** The names that a matcher lists, or undefined if it is a regular expression. */
export function listedNames(matcher: string): string[] | undefined {
  if (!/^[\w\s|,-]+$/.test(matcher)) return undefined;
  return matcher.split(/[|,]/).flatMap((name) => name.trim() || []);
}

/** Undefined if it is not one, and so matches nothing. */
export function expressionOf(matcher: string): RegExp | undefined {
  try {
    return new RegExp(matcher);
  } catch {
    return undefined;
  }
}

/** Whether a group's `matcher` selects a tool's name, or what else its event is matched by. */
export function matches(matcher: string | undefined, value: string): boolean {
  if (matchesAll(matcher)) return true;
  const listed = listedNames(matcher!);
  const names = [value, formerNames.get(value) ?? value];
  return names.some((name) => (listed ? listed.includes(name) : expressionOf(matcher!)?.test(name)));
}
