import { type AnyNode, type Identifier, type Literal, parse, type Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';

/** Nothing for code that does not parse, which the bundler reports. */
export function parseEither(code: string): Program | undefined {
  for (const sourceType of ['module', 'commonjs'] as const) {
    try {
      return parse(code, { ecmaVersion: 'latest', sourceType });
    } catch {
      continue;
    }
  }
  return undefined;
}

/** A program's nodes, for a walk from the inside out. */
export interface Tree {
  program: Program;
  nodes: AnyNode[];
  parentOf(node: AnyNode): AnyNode;
  /** Where the variable that is declared here is used. */
  usesOf(variable: Identifier): AnyNode[];
}

export function treeOf(program: Program): Tree {
  const parents = new Map<AnyNode, AnyNode>();
  fullAncestor(program, (node, _state, ancestors) => parents.set(node, (ancestors.at(-2) ?? program) as AnyNode));
  const nodes = [...parents.keys()];
  const parentOf = (node: AnyNode): AnyNode => parents.get(node) ?? program;

  function scopeOf(node: AnyNode, name: string): AnyNode {
    const isIt = (pattern: AnyNode): boolean =>
      isNamed(pattern.type === 'RestElement' ? pattern.argument : pattern, name);
    const declares = (statement: AnyNode): boolean =>
      statement.type === 'VariableDeclaration' && statement.declarations.some(({ id }) => isIt(id));
    const isScope =
      'params' in node ? node.params.some(isIt) : node.type === 'BlockStatement' && node.body.some(declares);
    return isScope || node === program ? node : scopeOf(parentOf(node), name);
  }

  function usesOf(variable: Identifier): AnyNode[] {
    const { name } = variable;
    const scope = scopeOf(variable, name);
    return nodes.filter((node) => node !== variable && isNamed(node, name) && scopeOf(node, name) === scope);
  }
  return { program, nodes, parentOf, usesOf };
}

export function isNamed(node: AnyNode, name: string): boolean {
  return node.type === 'Identifier' && node.name === name;
}

/** The name of the function or class that is called, without the object that holds it. */
export function calleeOf(node: AnyNode): string | undefined {
  if (!('callee' in node)) return undefined;
  const name = node.callee.type === 'MemberExpression' ? node.callee.property : node.callee;
  return 'name' in name ? name.name : undefined;
}

/** An export is named by a word or by a string. */
export function nameOf(node: Identifier | Literal): string {
  return node.type === 'Identifier' ? node.name : String(node.value);
}

/** The names under which `export { … }` gives this variable out. */
export function exportListNames({ body }: Program, variable: string): string[] {
  const lists = body.flatMap((node) => (node.type === 'ExportNamedDeclaration' && !node.source ? node.specifiers : []));
  return lists.filter(({ local }) => isNamed(local, variable)).map(({ exported }) => nameOf(exported));
}
