import { findGaps } from './align.ts';
import { isContainer } from './json.ts';
import type { Schema } from './schema.ts';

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

type Container = Record<string | number, unknown>;
type Part = [schema: Schema, value: unknown];

const wrappers = new Set(['optional', 'nullable', 'default', 'readonly']);

/**
 * The parts of `after` that need validating, given that `before` was valid. It looks inside zod's plain objects, records
 * and arrays. Any other value is one part, since its schema may relate its members.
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
  for (const [key, old] of changedMembers(before, after)) {
    const member = memberSchema(definition, key);
    if (!member) return whole;
    parts.push(changedParts(member, old, after[key]));
  }
  return parts.flat();
}

/** Each member that is not as it was, with what it replaces. An item that only moved is as it was. */
function changedMembers(before: Container, after: Container): [key: string | number, old: unknown][] {
  if (Array.isArray(before) && Array.isArray(after)) {
    return findGaps(before, after).flatMap(({ from, removed, to, added }) =>
      Array.from({ length: added }, (_, step): [number, unknown] => [
        to + step,
        step < removed ? before[from + step] : undefined,
      ]),
    );
  }
  const oldOf = (key: string): unknown => (Object.hasOwn(before, key) ? before[key] : undefined);
  const changed = Object.keys(after).filter((key) => oldOf(key) !== after[key]);
  return changed.map((key) => [key, oldOf(key)]);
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
