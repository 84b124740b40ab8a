export type ScalarType =
  | {
      type: 'string';
      /** The only values that it may have. */
      choices?: readonly string[];
    }
  | { type: 'number' | 'boolean'; choices?: undefined };

export interface ListType {
  type: 'list';
  /** Makes each item an object with these fields. Without them an item is a string. */
  fields?: Record<string, ScalarType & { optional?: boolean }>;
}

export type ValueType = ScalarType | ListType;

/** Says how a value differs from its type, as a sentence about `name`. It never repeats the value. */
export function findMisfit(type: ValueType, value: unknown, name: string): string | undefined {
  if (type.type === 'list' && Array.isArray(value)) {
    return value.map((item, index) => findItemMisfit(type, item, `${name}[${index}]`)).find(Boolean);
  }
  return fitsScalar(type, value) ? undefined : `"${name}" must be ${expectedOf(type)}.`;
}

export function findItemMisfit({ fields }: ListType, item: unknown, name: string): string | undefined {
  if (!fields) return findMisfit({ type: 'string' }, item, name);
  const keys = Object.keys(fields).join(', ');
  if (!isObject(item)) return `"${name}" must be an object of ${keys}.`;
  const stray = Object.keys(item).find((key) => !Object.hasOwn(fields, key));
  if (stray !== undefined) return `"${name}" has no field ${quoteKey(stray)}. It takes ${keys}.`;
  return Object.entries(fields)
    .filter(([key, { optional }]) => !optional || Object.hasOwn(item, key))
    .map(([key, field]) => findMisfit(field, item[key], `${name}.${key}`))
    .find(Boolean);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A key that anybody may have written, in a message that a person and a model read. */
export function quoteKey(key: string): string {
  return `"${key.slice(0, 64).replace(/[^\w.-]/g, '?')}"`;
}

function fitsScalar(type: ValueType, value: unknown): boolean {
  if (type.type === 'number') return Number.isFinite(value);
  if (type.type === 'boolean') return typeof value === 'boolean';
  // No program can be started with a NUL in a variable or an argument.
  const isText = typeof value === 'string' && !value.includes('\0');
  return type.type === 'string' && isText && (type.choices?.includes(value) ?? true);
}

function expectedOf(type: ValueType): string {
  if (type.type === 'string' && type.choices) return `one of ${type.choices.join(', ')}`;
  return type.type === 'boolean' ? 'true or false' : `a ${type.type}`;
}
