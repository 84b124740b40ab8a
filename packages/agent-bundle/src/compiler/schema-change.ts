import { isDeepStrictEqual } from 'node:util';
import type { JsonSchema } from '@agent-bundle/runtime/mcp';
import type { JSONSchema } from 'zod/v4/core';
import { resolveReference } from './json-schema.ts';

/** `true` and `false` stand for any value and for none. */
type Schema = boolean | JSONSchema.JSONSchema;

/** Without the forms of older drafts. */
interface Keywords extends JSONSchema.JSONSchema {
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  items?: Schema;
  /** Those of `pattern` and of `allOf`. */
  patterns?: string[];
}

const lowerBounds = ['minimum', 'minLength', 'minItems', 'minProperties'] as const;
const upperBounds = ['maximum', 'maxLength', 'maxItems', 'maxProperties'] as const;

/**
 * Says where the new schema refuses a state that the old one admitted, or gives undefined. With `dropped`, a field
 * that the new schema only ignores counts too.
 */
export function findNarrowing(oldRoot: JsonSchema, newRoot: JsonSchema, { dropped = false } = {}): string | undefined {
  const underWay: [Schema, Schema][] = [];

  function compare(before: Schema, after: Schema, place: string): string | undefined {
    // A recursive schema reaches the same pair again. The comparison that is under way decides it.
    if (underWay.some(([first, second]) => first === before && second === after)) return undefined;
    underWay.push([before, after]);
    const choices = alternatives(after, newRoot);
    const problem = firstOf(alternatives(before, oldRoot), (old) => {
      const alike = choices.filter((choice) => isAlike(old, choice));
      if (alike.length === 0) return `${place} no longer takes ${describe(old)}`;
      const problems = alike.map((choice) => compareAlike(old, choice, place));
      // In a union of objects, a choice that differs in its tag gives the least useful message.
      return problems.includes(undefined) ? undefined : (problems.find((each) => !each!.endsWith('"')) ?? problems[0]);
    });
    underWay.pop();
    return problem;
  }

  function compareAlike(old: Keywords, next: Keywords, place: string): string | undefined {
    const tighter = tighterRule(old, next);
    if (tighter) return `${place} has a stricter ${tighter}`;
    if (next.type === 'object') return compareFields(old, next, place);
    if (next.type !== 'array') return undefined;
    const itemAt = (list: Keywords, index: number): Schema => list.prefixItems?.[index] ?? list.items ?? true;
    const listed = Math.max(old.prefixItems?.length ?? 0, next.prefixItems?.length ?? 0);
    const indexes = [...Array(Math.min(listed + 1, old.maxItems ?? Infinity)).keys()];
    return firstOf(indexes, (index) =>
      compare(itemAt(old, index), itemAt(next, index), `${place}[${index < listed ? index : ''}]`),
    );
  }

  function compareFields(old: Keywords, next: Keywords, place: string): string | undefined {
    const added = requiredOf(next).find((key) => !requiredOf(old).includes(key));
    if (added !== undefined)
      return `${place}.${added} is now required, or has a default that only a migration fills in`;
    const oldRest = old.additionalProperties ?? false;
    const nextRest = next.additionalProperties ?? !dropped;
    const [oldFields, nextFields] = [old, next].map(({ properties = {} }) => new Map(Object.entries(properties)));
    // A loose object admits any field, but no reducer has written the one that is new.
    const unlisted = isDeepStrictEqual(oldRest, {}) ? false : oldRest;
    const anyKey: Schema = { type: 'string' };
    return (
      firstOf([...new Set([...oldFields!.keys(), ...nextFields!.keys()])], (key) =>
        compare(oldFields!.get(key) ?? unlisted, nextFields!.get(key) ?? nextRest, `${place}.${key}`),
      ) ??
      compare(oldRest, nextRest, `${place}.*`) ??
      compare(
        old.propertyNames ?? (oldRest ? anyKey : { enum: [...oldFields!.keys()] }),
        next.propertyNames ?? true,
        `a key of ${place}`,
      )
    );
  }

  return compare(oldRoot, newRoot, 'state');
}

/** A schema as choices that each have one type at most, and no reference. */
function alternatives(schema: Schema, root: JsonSchema): Keywords[] {
  if (typeof schema === 'boolean') return schema ? [{}] : [];
  const { $ref, oneOf, anyOf = oneOf, allOf = [], enum: values, type, not, pattern, ...own } = schema;
  if (isDeepStrictEqual(not, {})) return [];
  const groups: Keywords[][] = allOf.map((member) => alternatives(member, root));
  if (type) groups.unshift([type].flat().map((each) => ({ type: each })));
  if ($ref) groups.push(alternatives((resolveReference($ref, root) ?? true) as Schema, root));
  if (anyOf) groups.push(anyOf.flatMap((member) => alternatives(member, root)));
  if (values ?? 'const' in own) groups.push((values ?? [own.const]).map(exactly));
  const start: Keywords[] = [{ ...(own as Keywords), patterns: pattern === undefined ? [] : [pattern] }];
  return groups.reduce((choices, group) => choices.flatMap((choice) => group.map((each) => both(choice, each))), start);
}

function both(a: Keywords, b: Keywords): Keywords {
  return {
    ...a,
    ...b,
    patterns: [...(a.patterns ?? []), ...(b.patterns ?? [])],
    required: [...(a.required ?? []), ...(b.required ?? [])],
    properties: { ...a.properties, ...b.properties },
  };
}

function exactly(value: Keywords['const']): Keywords {
  if (typeof value === 'string')
    return { const: value, type: 'string', minLength: value.length, maxLength: value.length };
  if (typeof value !== 'number')
    return { const: value, type: (value === null ? 'null' : typeof value) as JSONSchema.SchemaType };
  return { const: value, type: Number.isInteger(value) ? 'integer' : 'number', minimum: value, maximum: value };
}

function isAlike(old: Keywords, next: Keywords): boolean {
  if ('const' in next) return isDeepStrictEqual(old.const, next.const);
  return !next.type || next.type === old.type || (next.type === 'number' && old.type === 'integer');
}

function tighterRule(old: Keywords, next: Keywords): string | undefined {
  const low = Math.max(old.minimum ?? -Infinity, old.exclusiveMinimum ?? -Infinity);
  const high = Math.min(old.maximum ?? Infinity, old.exclusiveMaximum ?? Infinity);
  const { exclusiveMinimum: above, exclusiveMaximum: below, multipleOf, format, patterns = [] } = next;
  if (above !== undefined && (low < above || old.minimum === above)) return 'minimum';
  if (below !== undefined && (high > below || old.maximum === below)) return 'maximum';
  if (multipleOf && Number(old.const ?? old.multipleOf ?? (old.type === 'integer' ? 1 : NaN)) % multipleOf !== 0)
    return 'multipleOf';
  const holds = (pattern: string): boolean =>
    typeof old.const === 'string' ? new RegExp(pattern).test(old.const) : Boolean(old.patterns?.includes(pattern));
  if (!patterns.every(holds)) return 'pattern';
  if (format && format !== old.format && patterns.length === 0) return 'format';
  const was = { minLength: 0, minItems: 0, minProperties: 0, ...old, minimum: low, maximum: high };
  return (
    lowerBounds.find((rule) => (next[rule] ?? -Infinity) > was[rule]) ??
    upperBounds.find((rule) => (next[rule] ?? Infinity) < (was[rule] ?? Infinity))
  );
}

/** A stored state must hold each field that has a default. */
function requiredOf({ required = [], properties = {} }: Keywords): string[] {
  const defaulted = Object.entries(properties).filter(([, field]) => typeof field === 'object' && 'default' in field);
  return [...required, ...defaulted.map(([key]) => key)];
}

function describe(schema: Keywords): string {
  if ('const' in schema) return JSON.stringify(schema.const);
  return schema.type ? `every ${schema.type}` : 'every value';
}

function firstOf<Item>(items: Item[], find: (item: Item) => string | undefined): string | undefined {
  return items.reduce<string | undefined>((found, item) => found ?? find(item), undefined);
}
