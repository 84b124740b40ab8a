import type { SyntaxNode } from 'unbash';
import { locate, UNKNOWN } from './unknown.ts';

export interface Variable {
  /** One, unless it is an array. */
  items: string[];
  /** What it holds if the line took another branch. */
  others?: string[];
}

/** What one shell process knows. The positional parameters are the array `@`. */
export interface Scope {
  variables: Map<string, Variable>;
  functions: Map<string, SyntaxNode>;
  aliases: Map<string, string>;
  /** What `pushd` has left. */
  folders: string[];
  traps: string[];
  /** The values that a function's `local` has hidden. */
  hidden?: Map<string, Variable | undefined>;
  /** Where the shell still is, if the last `cd` fails. */
  stayed?: string;
  stopsOnError?: boolean;
}

const maxOthers = 8;

export function childOf({ variables, functions, aliases, folders, stopsOnError }: Scope): Scope {
  return {
    variables: new Map(variables),
    functions: new Map(functions),
    aliases: new Map(aliases),
    folders: [...folders],
    traps: [],
    stopsOnError,
  };
}

export function valueOf({ variables }: Scope, name: string): string | undefined {
  return /^[1-9]\d*$/.test(name)
    ? variables.has('@')
      ? (variables.get('@')!.items[Number(name) - 1] ?? '')
      : undefined
    : variables.get(name)?.items[0];
}

export function assign(scope: Scope, name: string, value: string, others: string[] = []): void {
  const distinct = [...new Set(others)].filter((other) => other !== value);
  const kept = distinct.length > maxOthers ? [...distinct.slice(0, maxOthers), UNKNOWN] : distinct;
  scope.variables.set(name, { items: [value], ...(kept.length > 0 && { others: kept }) });
}

export function cwdOf(scope: Scope): string {
  return valueOf(scope, 'PWD') ?? UNKNOWN;
}

export function changeDirectory(scope: Scope, path: string): void {
  assign(scope, 'OLDPWD', cwdOf(scope));
  assign(scope, 'PWD', locate(cwdOf(scope), path));
}

/** After a part of the line that may not have run, each variable may still hold what it did before. */
export function keepEarlier(scope: Scope, earlier: Scope['variables']): void {
  for (const [name, { items, others = [] }] of earlier) {
    const now = scope.variables.get(name);
    if (now?.items.length === 1 && now.items !== items)
      assign(scope, name, now.items[0]!, [...(now.others ?? []), ...items, ...others]);
  }
}
