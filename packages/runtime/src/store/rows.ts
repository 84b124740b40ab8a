import { hash } from 'node:crypto';
import type { Row } from './driver.ts';
import { StateError } from './errors.ts';

/** A whole number as part of a key, padded so that keys sort as the numbers do. */
export function sortable(number: number): string {
  return String(number).padStart(16, '0');
}

/** Any JSON as part of a key: short, ASCII and free of separators. */
export function digest(...parts: unknown[]): string {
  return hash('sha256', JSON.stringify(parts)).slice(0, 24);
}

export function decode<Value>([key, text]: Row, location: string): Value {
  try {
    return JSON.parse(text) as Value;
  } catch {
    throw new StateError('corrupt', `The record ${key} is damaged`, { location });
  }
}
