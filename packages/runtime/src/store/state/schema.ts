import type { StandardSchemaV1 } from '@standard-schema/spec';

/** Any Standard Schema: zod, zod/mini, valibot and others. */
export type Schema<Input = unknown, Output = Input> = StandardSchemaV1<Input, Output>;
export type InputOf<S extends Schema> = StandardSchemaV1.InferInput<S>;
export type OutputOf<S extends Schema> = StandardSchemaV1.InferOutput<S>;

/** The value is invalid. An error thrown by the schema's own code is not one of these. */
export class SchemaError extends Error {}

const issuesShown = 20;

/** Resolves to the schema's output, or rejects with a `SchemaError` that lists what is wrong and where. */
export async function parse(schema: Schema, value: unknown): Promise<unknown> {
  const result = await schema['~standard'].validate(value);
  if (!result.issues) return result.value;
  throw new SchemaError(result.issues.slice(0, issuesShown).map(describeIssue).join('; '));
}

function describeIssue({ message, path = [] }: StandardSchemaV1.Issue): string {
  const place = path.map((step) => String(typeof step === 'object' ? step.key : step)).join('.');
  return place ? `${place}: ${message}` : message;
}
