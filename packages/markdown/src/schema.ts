import { fromJSONSchema, type ZodType } from 'zod';
import { fail, messageOf } from './errors.ts';
import { isFields, toValue } from './interpret/values.ts';
import type { Fields, Value } from './program.ts';

/** A schema is JSON Schema, or just the name of a type. */
export function toJsonSchema(schema: Value): Fields {
  if (typeof schema === 'string') return { type: schema };
  return isFields(schema) ? schema : fail('A schema is a JSON Schema object, or the name of a type such as "string".');
}

export function toValidator(schema: Value): ZodType {
  const jsonSchema = toJsonSchema(schema);
  try {
    return fromJSONSchema(jsonSchema);
  } catch (error) {
    return fail(`This is not a usable JSON Schema: ${messageOf(error)}.`);
  }
}

/** The value with the schema's defaults filled in. `what` names it in the error. */
export function conform(value: unknown, schema: Value, what: string): Value {
  const { data, error } = toValidator(schema).safeParse(value);
  if (!error) return toValue(data);
  const problems = error.issues.map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message));
  return fail(`${what} does not fit its schema. ${problems.join('; ')}.`);
}
