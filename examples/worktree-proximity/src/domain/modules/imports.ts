import type { Node } from '@babel/types';
import { nameOf, parseModule, walk } from './syntax.ts';

/** The names that a file takes from each specifier. `*` stands for a module that is used as a whole. */
export function readImports(path: string, text: string): Map<string, Set<string>> | undefined {
  const program = parseModule(path, text);
  if (!program) return undefined;
  const imports = new Map<string, Set<string>>();
  const take = (specifier: string, name: string | undefined): void => {
    imports.set(specifier, (imports.get(specifier) ?? new Set<string>()).add(name ?? '*'));
  };
  const namespaces = new Map<string, string>();

  walk(program, (node, parent) => {
    const from = 'source' in parent ? nameOf(parent.source) : undefined;
    if (from) {
      if (node.type === 'ImportNamespaceSpecifier') namespaces.set(node.local.name, from);
      else if (node.type === 'ImportDefaultSpecifier') take(from, 'default');
      else if (node.type === 'ImportSpecifier') take(from, nameOf(node.imported));
      else if (node.type === 'ExportSpecifier') take(from, nameOf(node.local));
      else if (node.type === 'ExportNamespaceSpecifier' || parent.type === 'ExportAllDeclaration') take(from, '*');
      return;
    }
    const isUse = node.type.endsWith('Identifier') && parent.type !== 'ImportNamespaceSpecifier';
    const module = isUse && !isKey(node, parent) ? namespaces.get(nameOf(node)!) : loadedBy(node);
    if (module && parent.type !== 'AwaitExpression') for (const name of membersUsed(parent)) take(module, name);
  });
  return imports;
}

/** The specifier of `require('...')`, `import('...')` or `await import('...')`. */
function loadedBy(node: Node): string | undefined {
  if (node.type === 'AwaitExpression') return loadedBy(node.argument);
  if (node.type !== 'CallExpression') return undefined;
  const [specifier] = node.arguments;
  const loads = node.callee.type === 'Import' || nameOf(node.callee) === 'require';
  return loads && specifier?.type === 'StringLiteral' ? specifier.value : undefined;
}

function isKey(node: Node, parent: Node): boolean {
  return ('property' in parent && parent.property === node) || ('key' in parent && parent.key === node);
}

/** What the syntax around a module object takes from it. */
function membersUsed(user: Node): (string | undefined)[] {
  if (user.type === 'TSQualifiedName') return [nameOf(user.right)];
  if ('property' in user && !('computed' in user && user.computed)) {
    return [nameOf(user.property) === 'then' ? '*' : nameOf(user.property)];
  }
  if (user.type !== 'VariableDeclarator' || user.id.type !== 'ObjectPattern') return ['*'];
  return user.id.properties.map((property) => ('key' in property ? nameOf(property.key) : '*'));
}
