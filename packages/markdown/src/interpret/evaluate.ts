import { fail, MarkdownError } from '../errors.ts';
import type { Expression, Value } from '../program.ts';
import type { Meter } from './meter.ts';
import { callMethod } from './methods.ts';
import { applyBinary, applyUnary } from './operators.ts';
import { Scope } from './scope.ts';
import { checkParts, checkSize, extentOf, isFields, isList, ownProperty, show, toKey, typeName } from './values.ts';

/** Stands for a name whose element failed under `<PrintErrors>`, so that an older value is not taken for its result. */
export const FAILED = Symbol('failed');

export type Bindings = Scope<Value | typeof FAILED>;

/** Computes an expression. It can reach nothing but its bindings. */
export function evaluate(expression: Expression, scope: Bindings, meter: Meter): Value {
  const valueOf = (part: Expression): Value => evaluate(part, scope, meter);
  switch (expression.kind) {
    case 'literal':
      return expression.value;
    case 'name': {
      const holder = scope.holding(expression.name);
      const value = holder?.get(expression.name);
      if (holder && value !== FAILED) return value;
      const reason = `"${expression.name}" has no value: what binds it did not run, or failed.`;
      throw new MarkdownError('failure', reason, expression.at);
    }
    case 'array': {
      // `flat` leaves room to grow, which makes a short array several times its size.
      if (!expression.items.some(({ spread }) => spread))
        return meter.charge(expression.items.map(({ value }) => valueOf(value)));
      const parts = expression.items.map(({ value, spread }) => (spread ? listed(valueOf(value)) : [valueOf(value)]));
      checkParts(parts);
      return meter.charge(parts.flat() as Value[]);
    }
    case 'object': {
      const entries = expression.entries.flatMap(({ key, value }): [string, Value][] => {
        if (key) return [[toKey(valueOf(key)), valueOf(value)]];
        const spread = valueOf(value);
        const copied = isFields(spread) ? Object.entries(spread) : [];
        meter.step(copied.length);
        return copied;
      });
      return meter.charge(Object.fromEntries(entries));
    }
    case 'template': {
      const parts = expression.parts.map(valueOf);
      checkParts(parts);
      return meter.charge(parts.map(show).join(''));
    }
    case 'member':
    case 'call':
    case 'chain': {
      const value = follow(expression.kind === 'chain' ? expression.value : expression, scope, meter);
      return value === SKIPPED ? undefined : value;
    }
    case 'unary':
      return applyUnary(expression.operator, valueOf(expression.value));
    case 'binary': {
      const value = applyBinary(expression.operator, valueOf(expression.left), () => valueOf(expression.right));
      meter.step(0);
      return expression.operator === '+' ? meter.charge(value) : value;
    }
    case 'conditional':
      return valueOf(valueOf(expression.test) ? expression.yes : expression.no);
  }
}

/** What the rest of a chain gives after `?.` has met nothing. */
const SKIPPED = Symbol('skipped');

function follow(link: Expression, scope: Bindings, meter: Meter): Value | typeof SKIPPED {
  if (link.kind !== 'member' && link.kind !== 'call') return evaluate(link, scope, meter);
  const target = follow(link.target, scope, meter);
  if (target === SKIPPED || (link.optional && (target === undefined || target === null))) return SKIPPED;
  if (link.kind === 'member') return ownProperty(target, toKey(evaluate(link.key, scope, meter)));

  const { callback, method } = link;
  const gathered = { size: 0, items: 0 };
  const invoke = (...args: Value[]): Value => {
    meter.step();
    const parameters = callback!.parameters.map((name, index) => [name, args[index]] as const);
    const result = evaluate(callback!.body, new Scope(scope, parameters), meter);
    if (method === 'flatMap') {
      const { size, items } = extentOf(result);
      checkSize((gathered.size += size), (gathered.items += items));
    }
    return result;
  };
  const args = link.args.map((arg) => evaluate(arg, scope, meter));
  return meter.charge(callMethod(target, method, args, meter, callback && invoke));
}

function listed(value: Value): readonly Value[] {
  return isList(value) ? value : fail(`Only an array can be spread here, not ${typeName(value)}.`);
}
