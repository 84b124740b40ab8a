import type { AnyNode, Identifier, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';

/** One place where a value ends up: `node` gives it to `parent`. */
export interface Use {
  node: AnyNode;
  parent: AnyNode;
}

/** Follows values through one module. It goes by names and not by scopes, so it may find too much, but never too little. */
export interface Flow {
  nodes: AnyNode[];
  parentOf(node: AnyNode): AnyNode | undefined;
  /** Each place that declares, imports or assigns this name. */
  bindingsOf(name: string): AnyNode[];
  /** Where an expression's value goes, past `await` and variables. */
  usesOf(expression: AnyNode): Use[];
  /** The same for the value that a pattern receives. An object pattern is a use itself. */
  usesOfBound(pattern: AnyNode): Use[];
}

export function traceFlow(program: Program): Flow {
  const parents = new Map<AnyNode, AnyNode>();
  const bindings = new Map<string, AnyNode[]>();
  const references = new Map<string, AnyNode[]>();
  const add = (names: Map<string, AnyNode[]>, node: Identifier): unknown =>
    names.get(node.name)?.push(node) ?? names.set(node.name, [node]);

  fullAncestor(program, (node, _state, ancestors, type) => {
    const parent = ancestors.at(-2)!;
    parents.set(node, parent);
    if (node.type === 'Identifier') add(type === 'VariablePattern' ? bindings : references, node);
    if (node.type.startsWith('Import') && 'local' in node) {
      parents.set(node.local, node);
      add(bindings, node.local as Identifier);
    }
    // The walk does not enter `export { name }`.
    if (node.type === 'ExportNamedDeclaration' && !node.source) {
      for (const { local } of node.specifiers) {
        parents.set(local, node);
        add(references, local as Identifier);
      }
    }
  });

  function usesOf(node: AnyNode, seen: Set<string>): Use[] {
    const parent = parents.get(node)!;
    if (parent.type === 'AwaitExpression' || parent.type === 'ChainExpression') return usesOf(parent, seen);
    const isExported = parents.get(parents.get(parent)!)?.type === 'ExportNamedDeclaration';
    return parent.type === 'VariableDeclarator' && !isExported ? usesOfBound(parent.id, seen) : [{ node, parent }];
  }

  function usesOfBound(pattern: AnyNode, seen: Set<string>): Use[] {
    if (pattern.type === 'AssignmentPattern') return usesOfBound(pattern.left, seen);
    if (pattern.type !== 'Identifier') return [{ node: pattern, parent: pattern }];
    if (seen.has(pattern.name)) return [];
    seen.add(pattern.name);
    return (references.get(pattern.name) ?? []).flatMap((reference) => usesOf(reference, seen));
  }

  return {
    nodes: [...parents.keys()],
    parentOf: (node) => parents.get(node),
    bindingsOf: (name) => bindings.get(name) ?? [],
    usesOf: (expression) => usesOf(expression, new Set()),
    usesOfBound: (pattern) => usesOfBound(pattern, new Set()),
  };
}

/** The name of the member that a node reads or declares, if it is written out. */
export function keyOf(node: AnyNode): string | undefined {
  if (node.type !== 'MemberExpression' && node.type !== 'Property') return undefined;
  const key = node.type === 'Property' ? node.key : node.property;
  if (key.type === 'Literal') return String(key.value);
  if (key.type === 'TemplateLiteral' && key.expressions.length === 0) return key.quasis[0]!.value.raw;
  return !node.computed && 'name' in key ? key.name : undefined;
}
