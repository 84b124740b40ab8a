import { isRecord } from '@agent-bundle/runtime/mcp';
import type { z } from 'zod';
import { type Refuse, suggest } from '../diagnostics.ts';

export type Fields<Shape extends z.ZodRawShape> = Partial<z.output<z.ZodObject<Shape>>>;

/**
 * Checks a config object field by field. Each schema's `error` says what a good value is. It gives the fields that are
 * present and valid, so that later checks can still use them.
 */
export function checkFields<Shape extends Record<string, z.ZodType>>(
  shape: Shape,
  value: unknown,
  label: string,
  refuse: Refuse,
): Fields<Shape> {
  if (!isRecord(value)) {
    refuse(`${label} is ${show(value)}.`, 'Make it an object.');
    return {};
  }
  for (const key of Object.keys(value)) {
    if (!Object.hasOwn(shape, key)) refuse(`${label} has no option "${key}".`, suggest(key, Object.keys(shape)));
  }
  const fields: Record<string, unknown> = {};
  for (const [key, schema] of Object.entries(shape)) {
    const { data, error } = schema.safeParse(value[key], { reportInput: true });
    if (data !== undefined) fields[key] = data;
    for (const issue of error?.issues ?? []) refuse(...describe(issue, [label, key, ...issue.path].join('.')));
  }
  return fields as Fields<Shape>;
}

/** Runs `check`, and gives its result only if it refused nothing. */
export function ifSound<Result>(refuse: Refuse, check: (refuse: Refuse) => Result): Result | undefined {
  let isSound = true;
  const result = check((cause, fix) => {
    isSound = false;
    refuse(cause, fix);
  });
  return isSound ? result : undefined;
}

function describe(issue: z.core.$ZodIssue, path: string): Parameters<Refuse> {
  if (issue.code === 'unrecognized_keys') return [`${path} has no option "${issue.keys.join('", "')}".`, issue.message];
  const fix = issue.code === 'invalid_value' ? suggest(String(issue.input), issue.values.map(String)) : issue.message;
  return [`${path} is ${show(issue.input)}.`, fix];
}

function show(value: unknown): string {
  return value === undefined ? 'missing' : (JSON.stringify(value) ?? `a ${typeof value}`).slice(0, 200);
}
