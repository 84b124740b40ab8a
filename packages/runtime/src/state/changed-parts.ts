import type { Schema } from '../schema.ts';
import { isContainer } from './json.ts';

/** What zod 4 tells libraries about a schema. */
interface ZodDefinition {
  type: string;
  checks?: unknown[];
  format?: string;
  innerType?: Schema;
  shape?: Record<string, Schema>;
  element?: Schema;
  keyType?: Schema;
  valueType?: Schema;
}

type Part = [schema: Schema, value: unknown];

const wrappers = new Set(['optional', 'nullable', 'default', 'readonly']);

/**
 * The parts of `after` that must fit their schemas for all of it to fit, given that `before` did. It looks inside
 * zod's plain objects, records and arrays. Any other value is one part, since its schema may relate its members.
 */
export function changedParts(schema: Schema, before: unknown, after: unknown): Part[] {
  const whole: Part[] = [[schema, after]];
  const definition = unrefined(schema);
  if (!definition || !isContainer(before) || !isContainer(after)) return whole;
  if (Array.isArray(before) !== Array.isArray(after)) return whole;
  if (wrappers.has(definition.type)) return changedParts(definition.innerType!, before, after);

  if (!holdsIndependentMembers(definition)) return whole;
  if (definition.type === 'object' && Object.keys(before).some((key) => !Object.hasOwn(after, key))) return whole;
  const parts: Part[][] = [];
  for (const key of Array.isArray(after) ? after.keys() : Object.keys(after)) {
    const isNew = !Object.hasOwn(before, key);
    if (!isNew && before[key] === after[key]) continue;
    const member = memberSchema(definition, key);
    if (!member) return whole;
    parts.push(changedParts(member, isNew ? undefined : before[key], after[key]));
  }
  return parts.flat();
}

function unrefined(schema: Schema): ZodDefinition | undefined {
  const definition = (schema as { _zod?: { def: ZodDefinition } })._zod?.def;
  return definition?.checks?.length || definition?.format ? undefined : definition;
}

function holdsIndependentMembers({ type, keyType }: ZodDefinition): boolean {
  return type === 'record' ? unrefined(keyType!)?.type === 'string' : type === 'object' || type === 'array';
}

function memberSchema({ shape, element, valueType }: ZodDefinition, key: string | number): Schema | undefined {
  return shape && Object.hasOwn(shape, key) ? shape[key] : (element ?? valueType);
}
