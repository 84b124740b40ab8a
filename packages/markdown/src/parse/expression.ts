import type * as estree from 'estree';
import { MAX_NESTING, tooDeep } from '../budgets.ts';
import { MarkdownError } from '../errors.ts';
import { CALLBACK_METHODS, METHOD_NAMES } from '../interpret/methods.ts';
import { BINARY_OPERATORS, UNARY_OPERATORS } from '../interpret/operators.ts';
import { FORBIDDEN_KEYS, isReserved } from '../names.ts';
import type { Callback, Expression, Position } from '../program.ts';
import type { Source } from './source.ts';

const NO_ASSIGNMENT = 'Assignment is not allowed. Bind a name with <Let as="name" value={…} />.';

const REFUSALS: Record<string, string> = {
  AssignmentExpression: NO_ASSIGNMENT,
  UpdateExpression: NO_ASSIGNMENT,
  ImportExpression: 'A document cannot import.',
  ArrowFunctionExpression: `A function can only be the argument of ${CALLBACK_METHODS.join(', ')}.`,
};

const ALLOWED = 'Use literals, arrays, objects, templates, properties, operators, and string or array methods.';

/** Translates JavaScript into the subset that the interpreter knows. What is not listed here is refused. */
export function toExpression(root: estree.Node, source: Source): Expression {
  const at = (node: estree.Node): Position => source.at(node.range![0]);
  let depth = 0;

  function refuse(node: estree.Node, reason: string): never {
    throw new MarkdownError('syntax', reason, at(node));
  }

  function convert(node: estree.Node): Expression {
    if (++depth > MAX_NESTING) throw tooDeep(at(node));
    const expression = translate(node);
    depth--;
    return expression;
  }

  function translate(node: estree.Node): Expression {
    switch (node.type) {
      case 'Literal':
        if ('regex' in node) refuse(node, 'Regular expressions are not allowed. Use includes, startsWith or endsWith.');
        if ('bigint' in node || node.value === Infinity) refuse(node, 'Use an ordinary, finite number.');
        return { kind: 'literal', value: node.value };
      case 'Identifier':
        return node.name === 'undefined' ? { kind: 'literal' } : { kind: 'name', name: node.name, at: at(node) };
      case 'ArrayExpression': {
        const items = node.elements.map(
          (item) => item ?? refuse(node, 'This array has a hole. Remove the extra comma.'),
        );
        return {
          kind: 'array',
          items: items.map((item) =>
            item.type === 'SpreadElement'
              ? { value: convert(item.argument), spread: true }
              : { value: convert(item), spread: false },
          ),
        };
      }
      case 'ObjectExpression':
        return {
          kind: 'object',
          entries: node.properties.map((entry) =>
            entry.type === 'SpreadElement'
              ? { value: convert(entry.argument) }
              : { key: key(entry.key, entry.computed), value: convert(entry.value) },
          ),
        };
      case 'TemplateLiteral':
        return {
          kind: 'template',
          parts: node.quasis.flatMap(({ value }, index): Expression[] => {
            const hole = node.expressions[index];
            return [{ kind: 'literal', value: value.cooked }, ...(hole ? [convert(hole)] : [])];
          }),
        };
      case 'MemberExpression': {
        const { object, property, computed, optional } = node;
        return { kind: 'member', target: convert(object), key: key(property, computed), optional };
      }
      case 'CallExpression':
        return call(node);
      case 'ChainExpression':
        return { kind: 'chain', value: convert(node.expression) };
      case 'UnaryExpression':
        return { kind: 'unary', operator: operator(node, UNARY_OPERATORS), value: convert(node.argument) };
      case 'BinaryExpression':
      case 'LogicalExpression': {
        const [left, right] = [convert(node.left), convert(node.right)];
        return { kind: 'binary', operator: operator(node, BINARY_OPERATORS), left, right };
      }
      case 'ConditionalExpression': {
        const { test, consequent, alternate } = node;
        return { kind: 'conditional', test: convert(test), yes: convert(consequent), no: convert(alternate) };
      }
      default:
        return refuse(node, REFUSALS[node.type] ?? `This kind of expression (${node.type}) is not allowed. ${ALLOWED}`);
    }
  }

  function operator(node: estree.Node & { operator: string }, known: string[]): string {
    if (known.includes(node.operator)) return node.operator;
    return refuse(node, `The operator "${node.operator}" is not allowed. Use one of: ${known.join(' ')}`);
  }

  function key(node: estree.Node, computed: boolean): Expression {
    const result: Expression =
      !computed && node.type === 'Identifier' ? { kind: 'literal', value: node.name } : convert(node);
    if (result.kind === 'literal' && FORBIDDEN_KEYS.includes(result.value as string)) {
      refuse(node, `"${result.value as string}" is not allowed as a property.`);
    }
    return result;
  }

  function call({ callee, arguments: args }: estree.CallExpression): Expression {
    const member = callee.type === 'MemberExpression' ? convert(callee) : undefined;
    const method = member?.kind === 'member' && member.key.kind === 'literal' ? String(member.key.value) : '';
    if (member?.kind !== 'member' || !METHOD_NAMES.includes(method)) {
      const culprit = callee.type === 'MemberExpression' ? callee.property : callee;
      const name = source.text.slice(...culprit.range!).slice(0, 40);
      refuse(culprit, `"${name}" cannot be called. Strings and arrays have: ${METHOD_NAMES.join(', ')}.`);
    }
    const head = { kind: 'call', target: member.target, method, optional: member.optional } as const;
    const [first, ...rest] = args;
    if (!CALLBACK_METHODS.includes(method) || (!first && method === 'toSorted')) {
      return { ...head, args: args.map(convert) };
    }
    return { ...head, callback: callback(first ?? callee, method), args: rest.map(convert) };
  }

  function callback(node: estree.Node, method: string): Callback {
    if (node.type !== 'ArrowFunctionExpression' || !node.expression || node.async) {
      refuse(node, `Give ${method} an arrow function of one expression, as in (item) => item.length > 0.`);
    }
    const parameters = node.params.map((parameter) => {
      if (parameter.type !== 'Identifier') refuse(parameter, 'A parameter must be a plain name.');
      if (!isReserved(parameter.name)) return parameter.name;
      throw new MarkdownError('structure', `"${parameter.name}" is reserved. Choose another name.`, at(parameter));
    });
    return { parameters, body: convert(node.body) };
  }

  return convert(root);
}
