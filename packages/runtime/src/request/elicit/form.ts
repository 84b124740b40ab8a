import { type $ZodType, type JSONSchema, toJSONSchema } from 'zod/v4/core';
import type { Form } from '../../document/question.ts';
import { messageOf } from '../../platform/log.ts';
import type { FormSchema } from './seam.ts';

type Json = JSONSchema.JSONSchema;
type Field = Form['properties'][string];

const formats = ['email', 'uri', 'date', 'date-time'];

function refuse(cause: string): never {
  const fix = 'Use a z.object() of strings, numbers, booleans, enums of strings, and arrays of such an enum.';
  throw new TypeError(`elicit() cannot make a form of this schema. ${cause} ${fix}`);
}

/** It may admit more than the schema, which judges the answer. It throws for what MCP has no field for. */
export function toForm(schema: FormSchema): Form {
  const root = toJson(schema);
  function resolve(part: Json | boolean | unknown[] | undefined): Json {
    if (typeof part !== 'object' || Array.isArray(part)) return {};
    const { $ref, ...own } = part;
    return { ...root.$defs?.[$ref?.replace('#/$defs/', '') ?? ''], ...own };
  }
  const { type, properties, required = [] } = resolve(root);
  if (type !== 'object' || !properties) refuse('It is not an object with named fields.');
  const fields = Object.entries(properties).map(([name, part]) => {
    const json = resolve(part);
    const kind = kindOf(json, resolve(json.items)) ?? refuse(`MCP has no field for "${name}".`);
    const field = { ...kind, title: json.title, description: json.description, default: json.default };
    return [name, Object.fromEntries(Object.entries(field).filter(([, value]) => value !== undefined))];
  });
  return { type, properties: Object.fromEntries(fields), required };
}

function toJson(schema: FormSchema): Json {
  if (!schema?._zod) refuse('It is not a zod 4 schema.');
  try {
    return toJSONSchema(schema as $ZodType, { io: 'input' });
  } catch (error) {
    return refuse(`${messageOf(error)}.`);
  }
}

function kindOf(json: Json, items: Json): Field | undefined {
  const { type, format = '', minLength, maxLength, minItems, maxItems } = json;
  const choices = choicesOf(json);
  if (choices) return { type: 'string', enum: choices };
  if (type === 'boolean') return { type };
  if (type === 'string') return { type, minLength, maxLength, format: formats.includes(format) ? format : undefined };
  if ((type === 'number' || type === 'integer') && !json.enum) {
    // Zod gives every integer these bounds, which a form would show.
    const [minimum, maximum] = [json.minimum, json.maximum].map((bound) =>
      Math.abs(bound ?? 0) === Number.MAX_SAFE_INTEGER ? undefined : bound,
    );
    return { type, minimum, maximum };
  }
  const options = type === 'array' && choicesOf(items);
  return options ? { type, minItems, maxItems, items: { type: 'string', enum: options } } : undefined;
}

function choicesOf(json: Json): string[] | undefined {
  const values = json.enum ?? json.anyOf?.flatMap((member) => choicesOf(member) ?? [undefined]) ?? [json.const];
  return values.length > 0 && values.every((value) => typeof value === 'string') ? values : undefined;
}

/** Each option of a list, under the name of the checkbox that stands for it. */
function boxesOf(name: string, { items }: Field): [box: string, option: string][] {
  return (items as { enum: string[] }).enum.map((option) => [`${name}[${option}]`, option]);
}

export function withoutLists({ type, properties, required }: Form): Form {
  const fields = Object.entries(properties).flatMap(([name, field]): [string, Field][] => {
    if (field.type !== 'array') return [[name, field]];
    const { title = name, description, default: chosen = [] } = field as Json & { default?: string[] };
    return boxesOf(name, field).map(([box, option]) => [
      box,
      { type: 'boolean', title: `${title}: ${option}`, description, default: chosen.includes(option) },
    ]);
  });
  const isSingle = (name: string): boolean => properties[name]?.type !== 'array';
  return { type, properties: Object.fromEntries(fields), required: required.filter(isSingle) };
}

/** The form's own fields, from the answer to it or to its twin without lists. */
export function readAnswer({ properties, required }: Form, content: Record<string, unknown>): object {
  const values = Object.entries(properties).map(([name, field]) => {
    if (Object.hasOwn(content, name)) return [name, content[name]];
    const boxes = field.type === 'array' ? boxesOf(name, field) : undefined;
    const isAnswered = required.includes(name) || boxes?.some(([box]) => box in content);
    return [name, isAnswered ? boxes?.filter(([box]) => content[box] === true).map(([, option]) => option) : undefined];
  });
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}
