import type { z } from 'zod';
import { type Problem, suggest } from '../diagnostics.ts';

interface Checked<Shape extends z.ZodRawShape> {
  /** The fields that are valid, so that later checks can still use them. */
  fields: Partial<z.output<z.ZodObject<Shape>>>;
  problems: Pick<Problem, 'cause' | 'fix'>[];
}

/** Checks a config object field by field. Each schema's `error` says what a good value is. */
export function checkFields<Shape extends Record<string, z.ZodType>>(
  shape: Shape,
  value: unknown,
  label: string,
): Checked<Shape> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    return { fields: {}, problems: [{ cause: `${label} is ${show(value)}.`, fix: 'Make it an object.' }] };
  }
  const fields: Record<string, unknown> = {};
  const problems = Object.keys(value)
    .filter((key) => !Object.hasOwn(shape, key))
    .map((key) => ({ cause: `${label} has no option "${key}".`, fix: suggest(key, Object.keys(shape)) }));
  for (const [key, schema] of Object.entries(shape)) {
    const result = schema.safeParse((value as Record<string, unknown>)[key], { reportInput: true });
    if (result.success) fields[key] = result.data;
    else problems.push(...result.error.issues.map((issue) => describe(issue, [label, key, ...issue.path].join('.'))));
  }
  return { fields: fields as Checked<Shape>['fields'], problems };
}

function describe(issue: z.core.$ZodIssue, path: string): Pick<Problem, 'cause' | 'fix'> {
  if (issue.code === 'unrecognized_keys') {
    return { cause: `${path} has no option "${issue.keys.join('", "')}".`, fix: issue.message };
  }
  const fix = issue.code === 'invalid_value' ? suggest(String(issue.input), issue.values.map(String)) : issue.message;
  return { cause: `${path} is ${show(issue.input)}.`, fix };
}

function show(value: unknown): string {
  return value === undefined ? 'missing' : (JSON.stringify(value) ?? `a ${typeof value}`).slice(0, 200);
}
