import { fail } from '../errors.ts';
import type { Value } from '../program.ts';
import { isObject, typeName } from './values.ts';

/** These see only primitives. They are typed as numbers so that JavaScript's own coercion applies to strings too. */
const ON_PRIMITIVES: Record<string, (left: number, right: number) => Value> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '%': (left, right) => left % right,
  '**': (left, right) => left ** right,
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
};

export const UNARY_OPERATORS = ['!', '-', '+', 'typeof'];
export const BINARY_OPERATORS = ['&&', '||', '??', '===', '!==', '==', '!=', ...Object.keys(ON_PRIMITIVES)];

export function applyUnary(operator: string, value: Value): Value {
  if (operator === '!') return !value;
  if (operator === 'typeof') return typeof value;
  return operator === '-' ? -primitive(operator, value) : +primitive(operator, value);
}

export function applyBinary(operator: string, left: Value, right: () => Value): Value {
  switch (operator) {
    case '&&':
      return left && right();
    case '||':
      return left || right();
    case '??':
      return left ?? right();
    case '===':
      return left === right();
    case '!==':
      return left !== right();
    case '==':
      return looselyEqual(left, right());
    case '!=':
      return !looselyEqual(left, right());
    default:
      return ON_PRIMITIVES[operator]!(primitive(operator, left), primitive(operator, right()));
  }
}

function looselyEqual(left: Value, right: Value): boolean {
  // oxlint-disable-next-line eqeqeq -- this is the implementation of `==`
  return isObject(left) || isObject(right) ? left === right : left == right;
}

function primitive(operator: string, value: Value): number {
  return isObject(value) ? fail(`"${operator}" cannot be used on ${typeName(value)}.`) : (value as number);
}
