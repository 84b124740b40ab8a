import { readFileSync } from 'node:fs';
import type { AnyNode, Function as FunctionNode, Program } from 'acorn';
import { recursive, simple } from 'acorn-walk';
import { parseModule } from './source.ts';

/** A save reads each route again, and most have not changed. */
const answers = new Map<string, { source: string; answer: boolean }>();

/**
 * Whether a route provably returns nothing but `null`, `<Agent.Deny>`, `<Agent.Ask>` or an empty `<Agent.Rewrite />`.
 * It reads only the default export's own `return`s, and whatever it cannot see through counts as context.
 */
export function decidesOnly(file: string): boolean {
  const source = readFileSync(file, 'utf8');
  if (answers.get(file)?.source !== source) answers.set(file, { source, answer: analyse(source, file) });
  return answers.get(file)!.answer;
}

function analyse(source: string, file: string): boolean {
  const program = parseModule(source, file);
  if (!program) return false;
  const route = program.body.find((node) => node.type === 'ExportDefaultDeclaration')?.declaration;
  if (!route || !isFunction(route) || route.generator) return false;
  const bindings = bindingsOf(program);
  // A declared function can be assigned to.
  if (route.id && bindings.filter((name) => name === route.id!.name).length > 1) return false;
  const globals = globalsOf(program);
  for (const name of bindings) globals.delete(name);
  const meaningOf = (node: AnyNode | undefined): string | undefined =>
    node?.type === 'Identifier' ? globals.get(node.name) : undefined;

  function isDecision(node: AnyNode | null | undefined): boolean {
    switch (node?.type) {
      case undefined:
        return true;
      case 'Literal':
        return node.raw === 'null';
      case 'Identifier':
        return meaningOf(node) === 'undefined';
      case 'ConditionalExpression':
        return isDecision(node.consequent) && isDecision(node.alternate);
      case 'CallExpression': {
        const [type, props] = node.arguments;
        if (!['jsx', 'jsxs'].includes(meaningOf(node.callee) ?? '')) return false;
        if (type?.type !== 'MemberExpression' || type.computed || meaningOf(type.object) !== 'Agent') return false;
        const element = nameOf(type.property);
        return element === 'Deny' || element === 'Ask' || (element === 'Rewrite' && isChildless(props));
      }
      default:
        return false;
    }
  }
  return returnedBy(route).every(isDecision);
}

function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return ['FunctionDeclaration', 'FunctionExpression', 'ArrowFunctionExpression'].includes(node.type);
}

function nameOf(node: AnyNode): string | undefined {
  return node.type === 'Identifier' ? node.name : undefined;
}

function isChildless(props: AnyNode | undefined): boolean {
  const isOwn = (property: AnyNode): boolean =>
    property.type === 'Property' && !property.computed && /^(command|input|output)$/.test(nameOf(property.key) ?? '');
  return props?.type === 'ObjectExpression' && props.properties.every(isOwn);
}

function returnedBy({ body }: FunctionNode): (AnyNode | null | undefined)[] {
  if (body.type !== 'BlockStatement') return [body];
  const values: (AnyNode | null | undefined)[] = [];
  recursive(body, undefined, { Function() {}, ReturnStatement: ({ argument }) => void values.push(argument) });
  return values;
}

/** Each name that is declared or assigned, in any scope. */
function bindingsOf(program: Program): string[] {
  const names: string[] = [];
  simple(program, { Pattern: (node) => void (node.type === 'Identifier' && names.push(node.name)) });
  return names;
}

/** What the file imports from the runtime, by its local name. */
function globalsOf({ body }: Program): Map<string, string | undefined> {
  const globals = new Map<string, string | undefined>([['undefined', 'undefined']]);
  for (const node of body) {
    if (node.type !== 'ImportDeclaration') continue;
    const isRuntime = /^@agent-bundle\/runtime(\/jsx-runtime)?$/.test(String(node.source.value));
    for (const part of node.specifiers) {
      globals.set(part.local.name, isRuntime && part.type === 'ImportSpecifier' ? nameOf(part.imported) : undefined);
    }
  }
  return globals;
}
