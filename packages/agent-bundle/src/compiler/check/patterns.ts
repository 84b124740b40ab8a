import type { EventRoute, Pattern, ToolKind } from '@agent-bundle/runtime/host';
import picomatch from 'picomatch';
import { z } from 'zod';

const kindsOf = { commands: ['shell'], paths: ['read', 'edit'] } as const satisfies Record<string, ToolKind[]>;

export const patternOptions = Object.keys(kindsOf) as (keyof typeof kindsOf)[];

const notNegated = 'A pattern cannot exclude. Leave the exception to the route.';

const command = z
  .string('Give words, such as "git push".')
  .regex(/\S/)
  .regex(/^(?!\s*!)/, notNegated)
  .regex(/^[^;&|()<>`'"\\]*$/, 'Give only words, without quotes or shell operators. List each alternative by itself.')
  .transform((text, context) => compile(text, context, () => commandGlobs(text).map(wordExpression)));

const path = z
  .string('Give a glob, such as "src/**/*.ts".')
  .regex(/\S/)
  .regex(/^(?!!)/, notNegated)
  .regex(/^(?!.*\\([a-z\d]|\*\*))/i, 'Write "/" between folders, for Windows too. A backslash only escapes a wildcard.')
  .regex(/^(?!(.*\/)?\.\.?(\/|$))/, 'Leave out "." and "..": a relative pattern matches at any depth.')
  .transform((text, context) => compile(text, context, () => pathGlobs(text).map((glob) => expressionOf(glob))));

/** Globs become regular expressions here, so that no plugin carries the library. They are the same for every system. */
export const patternShape = {
  commands: z.array(command, 'List patterns, such as ["git push"], or leave it out.').min(1).optional(),
  paths: z.array(path, 'List globs, such as ["*.sql"], or leave it out.').min(1).optional(),
};

/** The kinds of call that a route's patterns are about, or undefined if it has none. */
export function patternKinds(route: Pick<EventRoute, 'commands' | 'paths'>): ToolKind[] | undefined {
  const kinds = patternOptions.flatMap((option) => (route[option] ? kindsOf[option] : []));
  return kinds.length > 0 ? kinds : undefined;
}

/** What a route gets if it names no `tools`. A shell command can touch any file, so `paths` are about those too. */
export function defaultSelection(
  config: Pick<EventRoute, 'tools' | 'commands' | 'paths'>,
): Pick<EventRoute, 'tools' | 'readsShell'> {
  const tools = patternKinds(config);
  return config.paths && !config.tools ? { tools: [...new Set(['shell', ...tools!])], readsShell: true } : { tools };
}

/** One glob for each word. Other words may always come between and after, so a lone `*` adds nothing. */
function commandGlobs(text: string): string[] {
  const words = text.trim().split(/\s+/);
  return words.filter((word, index) => index === 0 || word !== '*');
}

/** As in `.gitignore`, naming a folder names all that is in it. */
function pathGlobs(text: string): string[] {
  const anchored = /^(\/|~(\/|$))/.test(text) ? text : `**/${text}`;
  // Picomatch would take the folder `(auth)` for a group.
  const glob = anchored.replace(/\/$/, '').replace(/(?<![@?*+!\\])\(([^()]*)\)/g, '\\($1\\)');
  return [glob, `${glob}/**`].filter(Boolean);
}

/** `scripts/release.sh` is also found after `./`, or any other folders. */
function wordExpression(glob: string): string {
  const expression = expressionOf(glob, true);
  return /^[^/].*\//.test(glob) ? expression.replace(/^\^/, '(?:^|/)') : expression;
}

function expressionOf(glob: string, bash = false): string {
  return picomatch.makeRe(glob, { bash, dot: true, windows: false, strictBrackets: true, debug: true }).source;
}

function compile(text: string, context: z.RefinementCtx, toExpressions: () => string[]): Pattern {
  try {
    return { text, expressions: toExpressions() };
  } catch {
    context.addIssue('It is not a valid glob. Check its brackets and braces.');
    return z.NEVER;
  }
}
