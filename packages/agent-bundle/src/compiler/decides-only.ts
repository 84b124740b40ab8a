import type { EventRoute } from '@agent-bundle/runtime/host';
import type { AnyNode, Function as FunctionNode, Program } from 'acorn';
import { recursive, simple } from 'acorn-walk';
import { analysis, keyOf } from './source.ts';

type Proof = NonNullable<EventRoute['decidesOnly']> | false;

/**
 * Whether a route provably returns nothing but `null`, `<Agent.Deny>`, `<Agent.Ask>` or an empty `<Agent.Rewrite />`.
 * It reads only the default export's own `return`s, and whatever it cannot see through counts as context.
 */
export const decidesOnly: (file: string) => Proof | undefined = analysis(/\bdefault\b/, returnsOnlyDecisions);

function returnsOnlyDecisions(program: Program | undefined): Proof {
  if (!program) return false;
  const route = program.body.find((node) => node.type === 'ExportDefaultDeclaration')?.declaration;
  if (!route || !isFunction(route) || route.generator) return false;
  const bindings = bindingsOf(program);
  // A declared function can be assigned to.
  if (route.id && bindings.filter((name) => name === route.id!.name).length > 1) return false;
  const globals = globalsOf(program);
  const meaningOf = (node: AnyNode): string | undefined =>
    node.type === 'Identifier' && !bindings.includes(node.name) ? globals.get(node.name) : undefined;

  let askMayHoldContext = false;

  function isDecision(node: AnyNode | null | undefined): boolean {
    if (!node || meaningOf(node) === 'undefined') return true;
    if (node.type === 'Literal') return node.raw === 'null';
    if (node.type === 'ConditionalExpression') return isDecision(node.consequent) && isDecision(node.alternate);
    if (node.type !== 'CallExpression' || !['jsx', 'jsxs'].includes(meaningOf(node.callee) ?? '')) return false;
    const [type, props] = node.arguments;
    const element = type?.type === 'MemberExpression' && meaningOf(type.object) === 'Agent' && keyOf(type);
    askMayHoldContext ||= element === 'Ask' && !holdsOnlyText(props);
    return element === 'Deny' || element === 'Ask' || (element === 'Rewrite' && isChildless(props));
  }
  return returnedBy(route).every(isDecision) && { askMayHoldContext };
}

function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return ['FunctionDeclaration', 'FunctionExpression', 'ArrowFunctionExpression'].includes(node.type);
}

function isChildless(props: AnyNode | undefined): boolean {
  const isOwn = (property: AnyNode): boolean => /^(command|input|output)$/.test(keyOf(property) ?? '');
  return props?.type === 'ObjectExpression' && props.properties.every(isOwn);
}

function holdsOnlyText(props: AnyNode | undefined): boolean {
  const isText = (node: AnyNode | null): boolean =>
    node?.type === 'ArrayExpression'
      ? node.elements.every(isText)
      : ['Literal', 'TemplateLiteral'].includes(node?.type ?? '');
  return (
    props?.type === 'ObjectExpression' && props.properties.every((one) => one.type === 'Property' && isText(one.value))
  );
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
function globalsOf({ body }: Program): Map<string, string> {
  const globals = new Map<string, string>([['undefined', 'undefined']]);
  for (const node of body) {
    if (node.type !== 'ImportDeclaration') continue;
    const isRuntime = /^@agent-bundle\/runtime(\/jsx-runtime)?$/.test(String(node.source.value));
    for (const part of node.specifiers) {
      if (isRuntime && 'imported' in part && 'name' in part.imported) globals.set(part.local.name, part.imported.name);
      else globals.delete(part.local.name);
    }
  }
  return globals;
}
