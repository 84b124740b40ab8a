import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { AnyNode } from 'acorn';
import { parseModule } from '../source.ts';
import { type Flow, keyOf, traceFlow, type Use } from './flow.ts';

const ownFolders = ['runtime', 'hosts', 'markdown'].map(
  (name) => `${dirname(createRequire(import.meta.url).resolve(`@agent-bundle/${name}`))}/`,
);

/**
 * Whether these modules can call a request's `defer`. That takes two things, which may be in different files: code that
 * takes a function called `defer` from an object that could be the handle, and a handle that can get there.
 */
export function usesDefer(files: string[], providers: string[]): boolean {
  const modules = files.filter(
    (file) => /\.[cm]?[jt]sx?$/.test(file) && !ownFolders.some((own) => file.startsWith(own)),
  );
  return (
    modules.some((file) => !file.includes('/node_modules/') && ask(file, /\bdefer\b/, takesDefer)) &&
    (providers.some((file) => ask(file, /./, passesOnArgument)) ||
      modules.some((file) => ask(file, /@agent-bundle\/runtime/, passesOnHandle)))
  );
}

type Question = (flow: Flow) => boolean;

/** A save asks again, and most files have not changed. */
const answers = new Map<string, { source: string; answer: boolean }>();

/** Only a file that has the `hint` in it is parsed. */
function ask(file: string, hint: RegExp, question: Question): boolean {
  const source = existsSync(file) ? readFileSync(file, 'utf8') : '';
  if (!hint.test(source)) return false;
  const key = `${question.name} ${file}`;
  if (answers.get(key)?.source !== source) {
    const program = parseModule(source, file);
    answers.set(key, { source, answer: !program || question(traceFlow(program)) });
  }
  return answers.get(key)!.answer;
}

function takesDefer(flow: Flow): boolean {
  return flow.nodes.some((node) => {
    if (node.type === 'MemberExpression') {
      return keyOf(node) === 'defer' && mayBeHandle(node.object, flow) && flow.usesOf(node).some(mayCall);
    }
    if (node.type !== 'ObjectPattern') return false;
    const parent = flow.parentOf(node);
    const owner = parent?.type === 'VariableDeclarator' ? parent.init : undefined;
    const isExported = flow.parentOf(flow.parentOf(parent!)!)?.type === 'ExportNamedDeclaration';
    return (
      (!owner || mayBeHandle(owner, flow)) &&
      node.properties.some(
        (part) =>
          part.type === 'Property' &&
          keyOf(part) === 'defer' &&
          (isExported || flow.usesOfBound(part.value).some(mayCall)),
      )
    );
  });
}

/** False where a value is only tested, compared or printed, as a flag named `defer` would be. */
function mayCall({ node, parent }: Use): boolean {
  if ('test' in parent && parent.test === node) return false;
  if (parent.type === 'AssignmentExpression') return parent.right === node;
  if (parent.type === 'LogicalExpression') return parent.operator !== '&&' || parent.right === node;
  return !['UnaryExpression', 'BinaryExpression', 'TemplateLiteral', 'ExpressionStatement'].includes(parent.type);
}

/** False for what is plainly something else: a literal, an instance, a function, or a module. */
function mayBeHandle(node: AnyNode, flow: Flow, seen = new Set<AnyNode>()): boolean {
  if (seen.has(node)) return false;
  seen.add(node);
  switch (node.type) {
    case 'ObjectExpression':
      return node.properties.some(({ type }) => type === 'SpreadElement');
    case 'NewExpression':
    case 'ThisExpression':
      return false;
    case 'Identifier':
      return flow.bindingsOf(node.name).some((binding) => {
        const parent = flow.parentOf(binding)!;
        if (parent.type === 'VariableDeclarator') return !parent.init || mayBeHandle(parent.init, flow, seen);
        return !/^Import(Default|Namespace)/.test(parent.type) && !('id' in parent && parent.id === binding);
      });
    default:
      return true;
  }
}

/** Whether a use of the handle lets its `defer` travel. Reading another member by name does not. */
function passesOn({ node, parent }: Use): boolean {
  const isOtherMember = (member: AnyNode): boolean => (keyOf(member) ?? 'defer') !== 'defer';
  if (parent.type === 'ObjectPattern') return !parent.properties.every(isOtherMember);
  if (parent.type === 'MemberExpression' && parent.object === node) {
    return !isOtherMember(parent) || ['then', 'catch', 'finally'].includes(keyOf(parent)!);
  }
  return parent.type !== 'ExpressionStatement';
}

/** Whether a handle from `agent()` or `useAgent()` is passed on. */
function passesOnHandle(flow: Flow): boolean {
  const isSource = (name: AnyNode): boolean => name.type !== 'Identifier' || /^(agent|useAgent)$/.test(name.name);
  return flow.nodes.some((node) => {
    // Any other way to load the runtime hides what is taken from it.
    if (node.type !== 'Literal' || node.value !== '@agent-bundle/runtime') return false;
    const parent = flow.parentOf(node);
    if (parent?.type !== 'ImportDeclaration') return true;
    return parent.specifiers.some((part) => {
      if (part.type !== 'ImportSpecifier') return true;
      if (!isSource(part.imported)) return false;
      return flow
        .usesOfBound(part.local)
        .some(({ node: callee, parent: call }) => !isCallOf(call, callee) || flow.usesOf(call).some(passesOn));
    });
  });
}

function isCallOf(call: AnyNode, callee: AnyNode): boolean {
  return call.type === 'CallExpression' && call.callee === callee;
}

/** Whether the handle that a provider is given is passed on. */
function passesOnArgument(flow: Flow): boolean {
  const provider = flow.nodes.find((node) => node.type === 'ExportDefaultDeclaration')?.declaration;
  if (!provider || !('params' in provider)) return true;
  return provider.params.slice(0, 1).some((handle) => flow.usesOfBound(handle).some(passesOn));
}
