// Goes by names and not by scopes, so it may find too much, but never too little.
import type { AnyNode, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { analysis, authorsModules, isInstalled, keyOf } from './source.ts';

/** Whether the author's code among these files takes a function called `defer` from what could be a request's handle. */
export function usesDefer(files: string[], hasProviders: boolean): boolean {
  const modules = authorsModules(files);
  const isTaken = modules.some((file) => !isInstalled(file) && takesDefer(file));
  return isTaken && (hasProviders || modules.some(getsHandle));
}

/** Whether one file of a project that uses `defer` may be where it does. */
export function mayDefer(file: string): boolean {
  return authorsModules([file]).some((each) => !isInstalled(each) && takesDefer(each));
}

export const getsHandle = analysis(/\b(agent|useAgent)\b(?!-)/, () => true);
const takesDefer = takesMember('defer');

/** Makes a function that says whether a file takes this member from what could be a request's handle. */
export function takesMember(name: string): (file: string) => boolean | undefined {
  return analysis(new RegExp(`\\b${name}\\b`), (program) => !program || findsMember(name, indexOf(program)));
}

interface Index {
  parents: Map<AnyNode, AnyNode>;
  /** By a variable's name: each value that it starts with, or else the node that gives it one. */
  origins: Map<string, AnyNode[]>;
  references: Map<string, AnyNode[]>;
}

function indexOf(program: Program): Index {
  const { parents, origins, references }: Index = { parents: new Map(), origins: new Map(), references: new Map() };
  const add = (names: Map<string, AnyNode[]>, name: string, node: AnyNode): unknown =>
    names.get(name)?.push(node) ?? names.set(name, [node]);
  fullAncestor(program, (node, _state, ancestors, type) => {
    const parent = ancestors.at(-2)!;
    parents.set(node, parent);
    if (node.type === 'ImportSpecifier') add(origins, node.local.name, node);
    // The walk does not enter `export { name }`.
    for (const { local } of node.type === 'ExportNamedDeclaration' && !node.source ? node.specifiers : []) {
      parents.set(local, node);
      if (local.type === 'Identifier') add(references, local.name, local);
    }
    if (node.type !== 'Identifier') return;
    if (type !== 'VariablePattern') add(references, node.name, node);
    else if (parent.type === 'VariableDeclarator') add(origins, node.name, parent.init ?? parent);
    else if (!('id' in parent && parent.id === node)) add(origins, node.name, parent);
  });
  return { parents, origins, references };
}

function findsMember(name: string, { parents, origins, references }: Index): boolean {
  const isExported = (node: AnyNode): boolean => parents.get(parents.get(node)!)?.type === 'ExportNamedDeclaration';

  /** False for what is plainly something else: a literal, an instance, a function, or a module. */
  function mayBeHandle(node: AnyNode, seen = new Set<string>()): boolean {
    if (node.type === 'ObjectExpression') return node.properties.some(({ type }) => type === 'SpreadElement');
    if (node.type !== 'Identifier') return node.type !== 'NewExpression' && node.type !== 'ThisExpression';
    if (seen.has(node.name)) return false;
    seen.add(node.name);
    return (origins.get(node.name) ?? []).some((value) => mayBeHandle(value, seen));
  }

  /** False where a value is only tested, compared or printed, as a flag named `defer` would be. */
  function mayBeCalled(node: AnyNode): boolean {
    const parent = parents.get(node)!;
    if (parent.type === 'AwaitExpression' || parent.type === 'ChainExpression') return mayBeCalled(parent);
    if (parent.type === 'VariableDeclarator') return isExported(parent) || mayBeCalledAs(parent.id);
    if ('test' in parent && parent.test === node) return false;
    if (parent.type === 'AssignmentExpression') return parent.right === node;
    if (parent.type === 'LogicalExpression') return parent.operator !== '&&' || parent.right === node;
    return !['UnaryExpression', 'BinaryExpression', 'TemplateLiteral', 'ExpressionStatement'].includes(parent.type);
  }

  /** The same for the value that a pattern receives. It follows each variable once. */
  function mayBeCalledAs(pattern: AnyNode): boolean {
    if (pattern.type === 'AssignmentPattern') return mayBeCalledAs(pattern.left);
    return pattern.type !== 'Identifier' || (references.get(pattern.name)?.splice(0) ?? []).some(mayBeCalled);
  }

  return [...parents].some(([node, parent]) => {
    if (node.type === 'MemberExpression') return keyOf(node) === name && mayBeHandle(node.object) && mayBeCalled(node);
    if (node.type !== 'ObjectPattern') return false;
    if (parent.type === 'VariableDeclarator' && parent.init && !mayBeHandle(parent.init)) return false;
    return node.properties.some(
      (part) => part.type === 'Property' && keyOf(part) === name && (isExported(parent) || mayBeCalledAs(part.value)),
    );
  });
}
