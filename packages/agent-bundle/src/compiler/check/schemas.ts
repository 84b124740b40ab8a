import type { ObjectSchema } from '@agent-bundle/runtime/host';
import { isRecord, type JsonSchema, mapSchemas } from '@agent-bundle/runtime/mcp';
import { z } from 'zod';
import type { CheckContext } from './context.ts';

type SchemaName = 'inputSchema' | 'outputSchema' | 'argsSchema';

const each = (names: string, schema: z.ZodType): Record<string, z.ZodType> =>
  Object.fromEntries(names.split(' ').map((name) => [name, schema]));
const subschema = z.custom((value) => isRecord(value) || typeof value === 'boolean');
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
  ...each(
    'properties patternProperties $defs',
    z.custom((value) => isRecord(value) && Object.values(value).every(isRecord)),
  ),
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
  const refuse = (cause: string, fix: string): undefined =>
    void context.report('schema-invalid', { file, cause: `${name} cannot be given to a host. ${cause}`, fix });
  if ('error' in facts || facts.json.type !== 'object') {
    const cause = 'error' in facts ? facts.error : 'It is not an object.';
    return refuse(cause, 'Export z.object({ … }) with fields that JSON can hold.');
  }

  let depth = 0;
  mapSchemas(facts.json, (schema, path) => {
    depth = Math.max(depth, path.length);
    for (const [cause, fix] of mistakesIn(schema)) refuse(`${placeOf(path)} ${cause}`, fix);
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

function mistakesIn(schema: JsonSchema): [cause: string, fix: string][] {
  if (schema.contentEncoding === 'binary')
    return [['is a file, which no model can send.', 'Take its path as a string.']];
  return Object.entries(keywordValues)
    .filter(([keyword, allowed]) => keyword in schema && !allowed.safeParse(schema[keyword]).success)
    .map(([keyword]) => [
      `has "${keyword}": ${JSON.stringify(schema[keyword]).slice(0, 200)}, which JSON Schema does not allow.`,
      'Correct it, or remove it.',
    ]);
}

function placeOf(path: string[]): string {
  const fields = path.filter((_step, index) => path[index - 1] === 'properties');
  return fields.length > 0 ? `The field "${fields.join('.')}"` : 'It';
}
