import type { FieldProps, Values } from '../parts/field.tsx';

/** The part of JSON Schema that picks a control. The tool's own schema does the validating. */
export interface Schema {
  type?: string | string[];
  description?: string;
  default?: unknown;
  enum?: unknown[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

interface Control {
  props: Pick<FieldProps, 'options' | 'rows' | 'placeholder'>;
  read(text: string): unknown;
  /** What a required field that was left empty stands for. */
  blank?: unknown;
}

/** Keeps a tool's arguments apart from the form's own fields. */
const nameOf = (key: string): string => `input.${key}`;

function controlFor(key: string, schema: Schema): Control {
  const read = (text: string): unknown => parseJson(key, text);
  const choices = schema.enum ?? (schema.type === 'boolean' ? [true, false] : undefined);
  if (choices) {
    const options = choices.map((choice) => [JSON.stringify(choice), String(choice)] as const);
    return { props: { options: [['', '(not given)'], ...options] }, read };
  }
  if (schema.type === 'string') return { props: { rows: 1 }, read: (text) => text, blank: '' };
  if (schema.type === 'number' || schema.type === 'integer') {
    return { props: { placeholder: schema.type }, read: (text) => parseNumber(key, text) };
  }
  if (schema.type === 'array' && schema.items?.type === 'string') {
    return {
      props: { rows: 2, placeholder: 'one a line' },
      read: (text) => text.split('\n').filter(Boolean),
      blank: [],
    };
  }
  return { props: { rows: 3, placeholder: 'JSON' }, read };
}

/** A field for each of a tool's arguments. Whatever has no control of its own is written as JSON. */
export function fieldsOf({ properties = {}, required = [] }: Schema): FieldProps[] {
  return Object.entries(properties).map(([key, schema]) => ({
    ...controlFor(key, schema).props,
    label: key,
    name: nameOf(key),
    required: required.includes(key),
    hint: [schema.description, 'default' in schema && `Default: ${JSON.stringify(schema.default)}.`]
      .filter(Boolean)
      .join(' '),
  }));
}

/** An optional field that was left empty is left out, so that its default applies. */
export function argumentsOf({ properties = {}, required = [] }: Schema, values: Values): Record<string, unknown> {
  const entries = Object.entries(properties).map(([key, schema]) => {
    const { read, blank } = controlFor(key, schema);
    const text = values[nameOf(key)];
    return [key, text ? read(text) : required.includes(key) ? blank : undefined];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export function parseJson(field: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`${field} is not JSON: ${(error as Error).message}`);
  }
}

function parseNumber(field: string, text: string): number | undefined {
  if (!Number.isFinite(Number(text))) throw new Error(`${field} is not a number.`);
  return text.trim() ? Number(text) : undefined;
}
