import { posix } from 'node:path';
import { inOneTree } from '@agent-bundle/runtime/platform';
import { runInNewContext } from 'node:vm';
import picomatch from 'picomatch';
import { overBudget } from '../budgets.ts';
import { fail } from '../errors.ts';
import type { Meter } from '../interpret/meter.ts';
import { isList, typeName } from '../interpret/values.ts';
import type { Vfs } from '../vfs/vfs.ts';
import { type Call, type Component, vfsOf } from './component.ts';

const MAX_PATTERN = 1000;
const MAX_PATTERNS = 1000;

/** Reused by every match, because making a context takes a millisecond. */
const context = {};

export const Glob: Component = {
  attributes: { required: ['include', 'as'], optional: ['exclude'] },
  forms: {
    empty: {
      effect: 'read',
      usage:
        '<Glob include="src/**/*.ts" exclude={["**/*.test.ts"]} as="paths" /> binds the sorted paths of matching files. Both take a pattern or an array; exclude is optional.',
    },
  },
  async run(call) {
    const { meter } = call;
    const vfs = vfsOf(call);
    const patterns = patternsOf(call, 'include');
    const negated = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
    const include = patterns.filter((pattern) => !pattern.startsWith('!')).map((pattern) => relative(pattern, vfs));
    const exclude = [...negated, ...patternsOf(call, 'exclude')].map((pattern) => relative(pattern, vfs));
    const excluded = interruptibly(meter, () => matcher(exclude));

    const found = new Set<string>();
    for (const [base, group] of byBase(include)) {
      const included = interruptibly(meter, () => matcher(group));
      const depth = Math.max(
        ...group.map((pattern) => (pattern.includes('**') ? Infinity : pattern.split('/').length)),
      );
      const paths = await vfs.find(base, {
        async pause() {
          await meter.breathe();
          meter.step(0);
        },
        choose: (entries) =>
          interruptibly(meter, () =>
            entries.filter(
              ({ path, kind }) =>
                (kind === 'directory' ? path.split('/').length < depth : included(path)) && !excluded(path),
            ),
          ),
      });
      for (const path of paths) found.add(path);
    }
    return { value: [...found].sort() };
  },
};

function patternsOf({ props }: Call, key: string): string[] {
  const value = props[key] ?? [];
  const patterns = isList(value) ? value : [value];
  if (patterns.length > MAX_PATTERNS) throw overBudget(`"${key}"`, MAX_PATTERNS, 'patterns');
  return patterns.map((pattern) => {
    if (typeof pattern !== 'string') fail(`<Glob> needs patterns for "${key}", not ${typeName(pattern)}.`);
    return pattern.length <= MAX_PATTERN ? pattern : fail(`A pattern may have at most ${MAX_PATTERN} characters.`);
  });
}

/** A pattern that ends in a slash stands for all that is in the folder. */
function relative(pattern: string, vfs: Vfs): string {
  // Elsewhere a backslash is an escape, on every system.
  const slashed = /^[a-z]:/i.test(pattern) ? inOneTree(pattern) : pattern;
  return posix.relative(vfs.cwd, vfs.absolute(slashed.endsWith('/') ? `${slashed}**` : slashed)) || '.';
}

/** Groups patterns by the folder that they start in, so that no other is walked. */
function byBase(patterns: string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const pattern of patterns) {
    const base = posix.dirname(`${escapeParentheses(pattern).split(/[*?[{(\\]/, 1)[0]}_`);
    groups.set(base, [...(groups.get(base) ?? []), pattern]);
  }
  return groups;
}

function matcher(patterns: string[]): (path: string) => boolean {
  const expressions = patterns
    .map(escapeParentheses)
    .map((pattern) => picomatch.makeRe(pattern, { dot: true, nonegate: true, flags: 's' }));
  return (path) => expressions.some((expression) => expression.test(path));
}

/** Parentheses are common in folder names, so only `(a|b)`, `@(a)`, `!(a)`, `+(a)` and `?(a)` are groups. */
function escapeParentheses(pattern: string): string {
  return pattern.replace(/[@!+?]\([^()]*\)|\([^()|]*\|[^()]*\)|\\.|([()|])/g, (match, alone) =>
    alone ? `\\${match}` : match,
  );
}

/** A pattern such as `*?*?*?…` backtracks for hours, and only a script's timeout can stop a regular expression. */
function interruptibly<Result>(meter: Meter, work: () => Result): Result {
  try {
    return runInNewContext('work()', Object.assign(context, { work }), { timeout: meter.millisecondsLeft });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? meter.timeOut() : error;
  }
}
