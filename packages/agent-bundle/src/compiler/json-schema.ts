// Runs in the inspector, beside the author's schemas.
import { isRecord, type JsonSchema, mapSchemas, spellOut, without } from '@agent-bundle/runtime/mcp';
import { type $ZodType, toJSONSchema } from 'zod/v4/core';

/**
 * A zod schema as JSON Schema that means the same in draft 7 and 2020-12, since hosts differ on which they read. It may
 * admit more than the zod schema, which has the last word, but never less.
 */
export function toHostSchema(schema: $ZodType, io: 'input' | 'output'): JsonSchema {
  const json = toJSONSchema(schema, {
    io,
    override: ({ zodSchema, jsonSchema }) => describeInexact(zodSchema, jsonSchema),
  });
  return mapSchemas(inlineRoot(without(json, ['$schema'])), (each) => dropInfinite(plainTuple(plainUnion(each))));
}

/** A `pattern` has no flags, and JSON Schema judges a text as it comes, before any `trim()` or `toLowerCase()`. */
function describeInexact({ _zod: { def } }: $ZodType, json: JsonSchema): void {
  if (def.type !== 'string') return;
  const checks = [def, ...(def.checks ?? []).map((check) => check._zod.def)] as { check?: string; pattern?: RegExp }[];
  const patterns = checks.flatMap(({ pattern }) => pattern ?? []);
  const isChanged = checks.some(({ check }) => check === 'overwrite');
  if (!isChanged && !patterns.some(({ flags }) => /[imsv]/.test(flags))) return;
  if (patterns.length > 0) json.pattern = patterns.join(' and ');
  const inexact = isChanged ? ['pattern', 'maxLength'] : ['pattern'];
  Object.assign(json, spellOut(json, inexact));
  for (const keyword of [...inexact, 'allOf']) delete json[keyword];
}

/** A schema with an `id` becomes a reference to itself, and hosts look for `properties` at the top. */
function inlineRoot({ $ref, ...root }: JsonSchema): JsonSchema {
  const target = typeof $ref === 'string' && resolveReference($ref, root);
  return isRecord(target) ? inlineRoot({ ...target, ...root }) : root;
}

/** What a `$ref` within a schema points to, if anything. */
export function resolveReference(reference: string, root: JsonSchema): unknown {
  const [, ...steps] = reference.split('/').map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  return steps.reduce<unknown>((part, step) => (part as JsonSchema | undefined)?.[step], root);
}

/** `oneOf` becomes `anyOf`, since several of the loosened members may match. An empty list is not valid. */
function plainUnion({ oneOf, ...schema }: JsonSchema): JsonSchema {
  const members = schema.anyOf ?? oneOf;
  if (!Array.isArray(members)) return schema;
  return members.length > 0 ? { ...schema, anyOf: members } : { ...without(schema, ['anyOf']), not: {} };
}

/** Draft 7 applies `items` to every item, and 2020-12 only to those after `prefixItems`. */
function plainTuple(schema: JsonSchema): JsonSchema {
  const { prefixItems, items = true } = schema;
  if (!Array.isArray(prefixItems)) return schema;
  const all = [...prefixItems, ...(items === false ? [] : [items === true ? {} : items])];
  const members = [...new Map(all.map((member) => [JSON.stringify(member), member])).values()];
  return {
    ...(prefixItems.length > 0 ? schema : without(schema, ['prefixItems'])),
    items: members.length > 1 ? { anyOf: members } : (members[0] ?? {}),
    ...(items === false && { maxItems: prefixItems.length }),
  };
}

/** JSON would write such a bound as null. */
function dropInfinite(schema: JsonSchema): JsonSchema {
  const isInfinite = (keyword: string): boolean =>
    /^(min|max|exclusive)/.test(keyword) && [Infinity, -Infinity, null].includes(schema[keyword] as number);
  return without(schema, Object.keys(schema).filter(isInfinite));
}
