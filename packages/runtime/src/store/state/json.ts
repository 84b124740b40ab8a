export type Path = readonly (string | number)[];

export function isContainer(value: unknown): value is Record<string | number, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Throws on what `JSON.stringify` would change without a word, such as a Date, a Map or NaN. */
export function assertJson(value: unknown, path: Path = []): void {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return;
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) assertJson(item, [...path, index]);
  } else if (isPlainObject(value)) {
    for (const [key, item] of Object.entries(value)) if (item !== undefined) assertJson(item, [...path, key]);
  } else {
    throw new TypeError(`${path.join('.') || 'the value'} is ${describe(value)}, which JSON cannot hold`);
  }
}

/** A value as another process would read it. */
export function copyJson(value: unknown, path?: Path): unknown {
  assertJson(value, path);
  return JSON.parse(JSON.stringify(value));
}

/** JSON text that is the same for equal values, whatever the order of their keys. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    isPlainObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );
}

/** Freezes a value and everything in it. A frozen part is taken to be frozen throughout. */
export function deepFreeze<Value>(value: Value): Value {
  if (!isContainer(value) || Object.isFrozen(value)) return value;
  for (const item of Object.values(value)) deepFreeze(item);
  return Object.freeze(value);
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (!isContainer(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

function describe(value: unknown): string {
  if (isContainer(value)) return `a ${value.constructor.name}`;
  return value === undefined || typeof value === 'number' ? String(value) : `a ${typeof value}`;
}
