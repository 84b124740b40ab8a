// Most hosts cannot hold a model to a schema. So the question describes it, and the answer is checked.
import type { StandardJSONSchemaV1 } from '@standard-schema/spec';
import { $ZodType, toJSONSchema } from 'zod/v4/core';
import { problem } from '../../platform/problems.ts';
import { parse, type Schema, SchemaError } from '../../store/state/schema.ts';

export function withSchema(prompt: string, schema: Schema): string {
  const described = describe(schema);
  const form = described ? ` It must fit this JSON Schema:\n${JSON.stringify(described)}` : '';
  return `${prompt}\n\nAnswer with one JSON value, and nothing else.${form}`;
}

function describe(schema: Schema): object | undefined {
  if (schema instanceof $ZodType) return toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  const { jsonSchema }: Partial<StandardJSONSchemaV1.Props> = schema['~standard'];
  return jsonSchema?.input({ target: 'draft-2020-12' });
}

export async function readAnswer(answer: string, schema: Schema): Promise<unknown> {
  try {
    return await parse(schema, valueIn(answer));
  } catch (error) {
    if (!(error instanceof SchemaError)) throw error;
    throw problem('answer-invalid', `The model's answer does not fit its schema. ${error.message}.`);
  }
}

/** Models put JSON in a fence or between sentences, and leave the quotes off a lone word. */
function valueIn(answer: string): unknown {
  const between = (open: string, close: string): string =>
    answer.slice(answer.indexOf(open), answer.lastIndexOf(close) + 1);
  const fenced = /^```\w*\r?\n([^]*?)^```/m.exec(answer)?.[1] ?? '';
  const spans = [between('{', '}'), between('[', ']')].sort((a, b) => b.length - a.length);
  for (const text of [answer, fenced, ...spans]) {
    try {
      return JSON.parse(text);
    } catch {
      // The next may be it.
    }
  }
  return answer;
}
