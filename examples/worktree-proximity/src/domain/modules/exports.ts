import type { Node, Statement } from '@babel/types';
import { nameOf, parseModule, walk } from './syntax.ts';

/** Each export's shape: what its users depend on, without function bodies, private members, comments or layout. */
export function readExports(path: string, text: string): Map<string, string> | undefined {
  const program = parseModule(path, text);
  if (!program) return undefined;
  const locals = program.body.flatMap(declarations);
  const shapes = new Map<string, string>();
  for (const [name, node] of program.body.flatMap(exportsOf)) {
    const declared = node.type === 'Identifier' ? locals.filter(([local]) => local === node.name) : [];
    const nodes = declared.length > 0 ? declared.map(([, declaration]) => declaration) : [node];
    // Overloads and merged declarations add up.
    shapes.set(name, (shapes.get(name) ?? '') + nodes.map(shapeOf).join(''));
  }
  return shapes;
}

type Named = [name: string, node: Node];

function exportsOf(statement: Statement): Named[] {
  switch (statement.type) {
    case 'ExportDefaultDeclaration':
      return [['default', statement.declaration]];
    case 'ExportAllDeclaration':
      return [['*', statement.source]];
    case 'ExportNamedDeclaration':
      if (statement.declaration) return declarations(statement);
      return statement.specifiers.map((specifier) => [
        nameOf(specifier.exported)!,
        'local' in specifier ? specifier.local : specifier,
      ]);
    case 'ExpressionStatement':
      return commonJsExports(statement.expression);
    default:
      return [];
  }
}

function commonJsExports(node: Node): Named[] {
  if (node.type !== 'AssignmentExpression') return [];
  const { left, right } = node;
  const [whole, name] = /^(?:module\.)?exports(?:\.([^.]+))?$/.exec(dottedName(left)) ?? [];
  if (!whole) return [];
  if (name || right.type !== 'ObjectExpression') return [[name ?? 'default', right]];
  return right.properties.flatMap((property): Named[] => {
    const key = property.type !== 'SpreadElement' && nameOf(property.key);
    return key ? [[key, property.type === 'ObjectProperty' ? property.value : property]] : [];
  });
}

function dottedName(node: Node): string {
  return node.type === 'MemberExpression' ? `${dottedName(node.object)}.${nameOf(node.property)}` : `${nameOf(node)}`;
}

function declarations(node: Node): Named[] {
  if (node.type === 'ExportNamedDeclaration') return node.declaration ? declarations(node.declaration) : [];
  if (node.type === 'VariableDeclaration') return node.declarations.flatMap(declarations);
  if (!('id' in node) || !node.id) return [];
  const name = nameOf(node.id);
  if (name) return [[name, node]];
  const bound: Named[] = [];
  walk(node.id, (part, parent) => {
    if (part.type === 'Identifier' && !('key' in parent && parent.key === part)) bound.push([part.name, node]);
  });
  return bound;
}

const LAYOUT = new Set(['start', 'end', 'loc', 'extra']);

function shapeOf(node: Node): string {
  return JSON.stringify(node, function (this: object, key, value: unknown) {
    if (LAYOUT.has(key) || ('params' in this && (key === 'body' || key === 'expression'))) return undefined;
    if (!Array.isArray(value)) return value;
    // Callers pass arguments by position, so a parameter's name is the function's own business.
    if (key === 'params') return value.map((param) => (param.type === 'Identifier' ? { ...param, name: '' } : param));
    return key === 'body' ? value.filter(isPublic) : value;
  });
}

function isPublic(member: Node): boolean {
  return !member.type.startsWith('ClassPrivate') && !('accessibility' in member && member.accessibility === 'private');
}
