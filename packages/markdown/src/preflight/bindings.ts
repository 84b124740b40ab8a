import { type Element, type Expression, literalOf, type Node, type Position } from '../program.ts';

/** A name, and the properties that are read from it by name, as in `event.tool.command`. */
export interface Reference {
  name: string;
  keys: string[];
  at: Position;
}

/** The names that an expression reads from its scope. */
export function referencesIn(expression: Expression): Reference[] {
  switch (expression.kind) {
    case 'literal':
      return [];
    case 'name':
      return [{ name: expression.name, keys: [], at: expression.at }];
    case 'array':
      return expression.items.flatMap(({ value }) => referencesIn(value));
    case 'object':
      return expression.entries.flatMap(({ key, value }) => (key ? [key, value] : [value]).flatMap(referencesIn));
    case 'template':
      return expression.parts.flatMap(referencesIn);
    case 'member': {
      const { target, key } = expression;
      if (!isPath(expression)) return [target, key].flatMap(referencesIn);
      const keys = key.kind === 'literal' ? [String(key.value)] : [];
      return referencesIn(target).map((reference) => ({ ...reference, keys: [...reference.keys, ...keys] }));
    }
    case 'call': {
      const { target, args, callback } = expression;
      const inner = callback
        ? referencesIn(callback.body).filter(({ name }) => !callback.parameters.includes(name))
        : [];
      return [...referencesIn(target), ...inner, ...args.flatMap(referencesIn)];
    }
    case 'chain':
    case 'unary':
      return referencesIn(expression.value);
    case 'binary':
      return [expression.left, expression.right].flatMap(referencesIn);
    case 'conditional':
      return [expression.test, expression.yes, expression.no].flatMap(referencesIn);
  }
}

function isPath(expression: Expression): boolean {
  if (expression.kind !== 'member') return expression.kind === 'name';
  return expression.key.kind === 'literal' && isPath(expression.target);
}

/** Every name that a body reads, at any depth. */
export function namesReadBy(body: readonly Node[] = []): string[] {
  return body.flatMap((node) => {
    if (node.kind === 'markup' || node.kind === 'heading') return [];
    const values = node.kind === 'element' ? Object.values(node.attributes).map(({ value }) => value) : [node.value];
    const names = values.flatMap(referencesIn).map(({ name }) => name);
    return node.kind === 'element' ? [...names, ...namesReadBy(node.body)] : names;
  });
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
