import type { ObjectSchema } from '@agent-bundle/runtime/host';
import { isRecord, type JsonSchema, mapSchemas } from '@agent-bundle/runtime/mcp';
import { z } from 'zod';
import type { Refuse } from '../diagnostics.ts';
import type { CheckContext } from './context.ts';

type SchemaName = 'inputSchema' | 'outputSchema' | 'argsSchema';

const each = (names: string, schema: z.ZodType): Record<string, z.ZodType> =>
  Object.fromEntries(names.split(' ').map((name) => [name, schema]));
const subschema = z.custom((value) => isRecord(value) || typeof value === 'boolean');
const namedSchemas = z.custom((value) => isRecord(value) && Object.values(value).every(isRecord));
const typeName = z.enum(['array', 'boolean', 'integer', 'null', 'number', 'object', 'string']);

/** What JSON Schema allows each keyword to hold. `meta()` can put anything there, and then hosts drop the tool. */
const keywordValues: Record<string, z.ZodType> = {
  ...each('title description format pattern contentEncoding contentMediaType $comment $ref $schema', z.string()),
  ...each('deprecated readOnly writeOnly uniqueItems', z.boolean()),
  ...each('minimum maximum exclusiveMinimum exclusiveMaximum', z.number()),
  ...each('minLength maxLength minItems maxItems minProperties maxProperties', z.int().nonnegative()),
  ...each('examples enum', z.array(z.unknown())),
  ...each('items additionalProperties propertyNames contains not if then else', subschema),
  ...each('anyOf allOf prefixItems', z.array(subschema).min(1)),
  ...each('properties patternProperties $defs', namedSchemas),
  $id: z.string().regex(/^[^#]*#?$/),
  multipleOf: z.number().positive(),
  required: z.array(z.string()),
  type: z.union([typeName, z.array(typeName).min(1)]),
};

/** Codex parses no message that is nested more than 128 deep. */
const maxDepth = 100;

/** A route's schema, unless it has none. It reports whatever would make a host drop the route or refuse every call. */
export function checkSchema(context: CheckContext, file: string, name: SchemaName): ObjectSchema | undefined {
  const facts = context.modules.get(file)?.[name];
  if (!facts) return undefined;
  const refuse: Refuse = (cause, fix) =>
    void context.report('schema-invalid', { file, cause: `${name} cannot be given to a host. ${cause}`, fix });
  if ('error' in facts || facts.json.type !== 'object') {
    const cause = 'error' in facts ? facts.error : 'It is not an object.';
    return refuse(cause, 'Export z.object({ … }) with fields that JSON can hold.');
  }

  let depth = 0;
  mapSchemas(facts.json, (schema, path) => {
    depth = Math.max(depth, path.length);
    checkKeywords(schema, path, refuse);
    return schema;
  });
  if (depth > maxDepth) refuse('It is nested too deeply.', 'Flatten it.');

  if (name !== 'argsSchema') {
    for (const [key, schema] of Object.entries((facts.json.properties ?? {}) as Record<string, JsonSchema>)) {
      for (const { title, plugin } of context.project.hosts) {
        const reason = plugin.content.refusesField?.({ key, type: schema.type, isInput: name === 'inputSchema' });
        if (reason) refuse(`${title} ${reason}`, `Rename the field "${key}", or put it inside another.`);
      }
    }
  }
  return facts.json as ObjectSchema;
}

function checkKeywords(schema: JsonSchema, path: string[], refuse: Refuse): void {
  const fields = path.filter((_step, index) => path[index - 1] === 'properties');
  const place = fields.length > 0 ? `The field "${fields.join('.')}"` : 'It';
  if (schema.contentEncoding === 'binary')
    return refuse(`${place} is a file, which no model can send.`, 'Take its path as a string.');
  for (const [keyword, allowed] of Object.entries(keywordValues)) {
    if (!(keyword in schema) || allowed.safeParse(schema[keyword]).success) continue;
    const value = JSON.stringify(schema[keyword]).slice(0, 200);
    refuse(`${place} has "${keyword}": ${value}, which JSON Schema does not allow.`, 'Correct it, or remove it.');
  }
}
