import { type Element, type Expression, literalOf, type Node } from '../program.ts';

type Name = Extract<Expression, { kind: 'name' }>;

/** The names that an expression reads from its scope. */
export function freeNames(expression: Expression): Name[] {
  switch (expression.kind) {
    case 'literal':
      return [];
    case 'name':
      return [expression];
    case 'array':
      return expression.items.flatMap(({ value }) => freeNames(value));
    case 'object':
      return expression.entries.flatMap(({ key, value }) => (key ? [key, value] : [value]).flatMap(freeNames));
    case 'template':
      return expression.parts.flatMap(freeNames);
    case 'member':
      return [expression.target, expression.key].flatMap(freeNames);
    case 'call': {
      const { target, args, callback } = expression;
      const inner = callback ? freeNames(callback.body).filter(({ name }) => !callback.parameters.includes(name)) : [];
      return [...freeNames(target), ...inner, ...args.flatMap(freeNames)];
    }
    case 'chain':
    case 'unary':
      return freeNames(expression.value);
    case 'binary':
      return [expression.left, expression.right].flatMap(freeNames);
    case 'conditional':
      return [expression.test, expression.yes, expression.no].flatMap(freeNames);
  }
}

const SHARING = ['Let', 'If', 'Else', 'Switch', 'Case', 'Loop', 'PrintErrors', 'Output', 'Answers'];

/** Whether what an element's body binds is still bound after it. */
export function sharesScope({ name }: Element): boolean {
  return SHARING.includes(name);
}

/** The names that a body may leave bound. */
export function boundBy(body: readonly Node[] = []): string[] {
  return body.flatMap((node) => {
    if (node.kind !== 'element') return [];
    const name = literalOf(node, 'as');
    return [...(sharesScope(node) ? boundBy(node.body) : []), ...(name ? [name] : [])];
  });
}
