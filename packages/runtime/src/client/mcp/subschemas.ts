export type JsonSchema = Record<string, unknown>;

const holdOne = ['items', 'additionalProperties', 'propertyNames', 'contains', 'not', 'if', 'then', 'else'];
const holdList = ['anyOf', 'oneOf', 'allOf', 'prefixItems'];
const holdByName = ['properties', 'patternProperties', '$defs', 'definitions'];

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A copy with `change` applied to each schema in it, the innermost first. Values such as a `default` are left alone. */
export function mapSchemas(
  schema: JsonSchema,
  change: (schema: JsonSchema, path: string[]) => JsonSchema,
  path: string[] = [],
): JsonSchema {
  const inner = (value: unknown, ...steps: string[]): unknown =>
    isRecord(value) ? mapSchemas(value, change, [...path, ...steps]) : value;
  const entries = Object.entries(schema).map(([keyword, value]) => {
    if (holdOne.includes(keyword)) return [keyword, inner(value, keyword)];
    if (holdList.includes(keyword) && Array.isArray(value)) {
      return [keyword, value.map((each, index) => inner(each, keyword, String(index)))];
    }
    if (!holdByName.includes(keyword) || !isRecord(value)) return [keyword, value];
    const named = Object.entries(value).map(([name, each]) => [name, inner(each, keyword, name)]);
    return [keyword, Object.fromEntries(named)];
  });
  return change(Object.fromEntries(entries), path);
}

export function without(record: Record<string, unknown>, keys: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
}

/** Repeats these keywords in the schema's description, for a model that would not see them otherwise. */
export function spellOut(schema: JsonSchema, keywords: readonly string[]): JsonSchema {
  const facts = keywords
    .filter((keyword) => keyword in schema && !goesWithoutSaying(schema, keyword))
    .map((keyword) => `${keyword}: ${textOf(schema[keyword], keyword)}`);
  if (facts.length === 0) return schema;
  return { ...schema, description: [schema.description, `(${facts.join(', ')})`].filter(Boolean).join(' ') };
}

function textOf(value: unknown, keyword: string): string {
  return keyword === 'pattern' || keyword === 'format' ? String(value) : JSON.stringify(value);
}

/** Zod bounds every integer, types every key, and gives a long pattern beside a format's name. */
function goesWithoutSaying(schema: JsonSchema, keyword: string): boolean {
  const value = schema[keyword];
  if (keyword === 'pattern') return 'format' in schema && String(value).length > 80;
  if (keyword === 'propertyNames') return JSON.stringify(value) === '{"type":"string"}';
  return keyword.endsWith('imum') && Math.abs(Number(value)) >= Number.MAX_SAFE_INTEGER;
}
