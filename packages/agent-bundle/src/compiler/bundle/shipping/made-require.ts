import type { AnyNode } from 'acorn';
import { calleeOf, exportListNames, isNamed, parseEither, treeOf } from './syntax.ts';

const made = /^createRequire\(import\.meta\.url\)$/;

/**
 * Many an ES module makes itself a `require` only to load names that are written out, and the bundler follows those.
 * This is its code with each such `createRequire(import.meta.url)` blanked, so that what remains can be judged.
 */
export function withoutPlainRequires(code: string): string {
  const program = code.includes('createRequire') && parseEither(code);
  if (!program || !program.body.some(importsMaker)) return code;
  const { nodes, parentOf, usesOf } = treeOf(program);

  function isPlainCall(callee: AnyNode): boolean {
    const call = parentOf(callee);
    if (call.type !== 'CallExpression' || call.callee !== callee || call.optional || call.arguments.length !== 1)
      return false;
    const [request] = call.arguments;
    return request!.type === 'Literal' && !String(request!.value).endsWith('.node');
  }

  /** In a bundle `resolve` gives no path, but still throws for what is absent. */
  function isProbe(member: AnyNode): boolean {
    const call = parentOf(member);
    return calleeOf(call) === 'resolve' && isPlainCall(member) && parentOf(call).type === 'ExpressionStatement';
  }

  let rest = code;
  for (const node of nodes) {
    if (node.type !== 'VariableDeclarator' || node.id.type !== 'Identifier' || !node.init) continue;
    const { start, end } = node.init;
    if (!made.test(code.slice(start, end))) continue;
    // One that is exported may be given any name.
    const isPrivate = parentOf(parentOf(node)) === program && exportListNames(program, node.id.name).length === 0;
    // The bundler reads from the top, and knows the variable only below this.
    if (isPrivate && usesOf(node.id).every((use) => use.start > end && (isPlainCall(use) || isProbe(parentOf(use)))))
      rest = rest.slice(0, start) + '0'.padEnd(end - start) + rest.slice(end);
  }
  return rest;
}

function importsMaker(node: AnyNode): boolean {
  if (node.type !== 'ImportDeclaration' || !/^(node:)?module$/.test(String(node.source.value))) return false;
  return node.specifiers.some((each) => each.type === 'ImportSpecifier' && isNamed(each.local, 'createRequire'));
}
