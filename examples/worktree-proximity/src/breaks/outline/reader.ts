import { callOf, fateOf } from './expressions.ts';
import {
  CALL,
  type Definition,
  LIST,
  type Outline,
  type Reference,
  type Scope,
  type Steps,
  UNKNOWN,
  type Use,
} from './model.ts';
import type { Node } from './syntax.ts';

/** A longer chain is not followed. */
const MAX_STEPS = 40;

/** How to read a language's trees. Node types and field names are those of its tree-sitter grammar. */
export interface Syntax {
  /** Node types that are a name. */
  names: RegExp;
  /** Node types that take a member of something, with the fields of the two. */
  members: Record<string, [owner: string, name: string]>;
  /** Node types that call, with the field of what is called. */
  calls: Record<string, string>;
  /** Node types that open a scope. */
  blocks: RegExp;
  /** Node types that stand for the one thing in them, as parentheses and pointers do. */
  wrappers: RegExp;
  /** Generic types that hold items of their first argument, and those that stand for it. */
  generics?: { lists: RegExp; pointers: RegExp };
  /** How to reach what any other expression or type stands for. */
  steps: Record<string, (node: Node, reader: Reader) => Steps>;
  /** Reads the nodes that define something. Each must visit its own children. */
  readers: Record<string, (node: Node, reader: Reader) => void>;
}

/** Walks a syntax tree and writes its outline. A language's readers tell it what their nodes define. */
export class Reader {
  readonly outline: Omit<Outline, 'doubtful'>;
  readonly path: string;
  readonly language: Syntax;
  scope: Scope;
  /** The type that the function being read returns. */
  returns: Steps | undefined;
  /** Nodes that are no use, or were read already. */
  readonly #done = new Set<Node>();

  constructor(path: string, language: Syntax) {
    this.path = path;
    this.language = language;
    this.scope = { kind: 'module', path, names: new Map(), includes: [] };
    this.outline = { exports: this.scope, definitions: [], extensions: [], uses: [], includes: new Set() };
  }

  visit(node: Node | undefined): void {
    if (!node || this.#done.has(node)) return;
    this.#done.add(node);
    const read = this.language.readers[node.type];
    if (read) read(node, this);
    else this.visitPlainly(node);
  }

  /** Reads a node as if its language had no reader for it. */
  visitPlainly(node: Node): void {
    const { blocks, calls } = this.language;
    if (blocks.test(node.type)) return this.within(this.open('block'), () => this.visitChildren(node));
    const callee = calls[node.type] && node.get(calls[node.type]!);
    if (callee) this.useCall(callee, node);
    else this.useExpression(node, { fate: fateOf(node) });
    this.visitChildren(node);
  }

  visitChildren(node: Node | undefined): void {
    for (const child of node?.children ?? []) this.visit(child);
  }

  skip(node: Node | undefined): void {
    if (node) this.#done.add(node);
  }

  open(kind: Scope['kind'], owner?: string): Scope {
    return { kind, path: this.path, parent: this.scope, owner, names: new Map(), includes: [] };
  }

  within(scope: Scope, read: () => void): void {
    const { scope: outer, returns } = this;
    this.scope = scope;
    read();
    this.scope = outer;
    this.returns = returns;
  }

  /** Defines the name that a node spells, by default in the current scope. */
  define(node: Node, kind: Definition['kind'], more: Partial<Definition> = {}): Definition {
    if (more.name === undefined) this.skip(node);
    const definition = { name: node.text, kind, scope: this.scope, line: node.line, offset: node.start, ...more };
    const { scope, name } = definition;
    if (!scope.names.has(name)) scope.names.set(name, []);
    scope.names.get(name)!.push(definition);
    if (kind === 'alias' && more.target) this.outline.includes.add(more.target.steps.join());
    if (scope.kind !== 'block') this.outline.definitions.push(definition);
    return definition;
  }

  /** Defines a type, and reads its body in a scope of its own. */
  defineType(name: Node, read: (type: Definition) => void, more: Partial<Definition> = {}): Definition {
    const type = this.define(name, 'type', { members: this.open('type', more.name ?? name.text), ...more });
    this.within(type.members!, () => read(type));
    return type;
  }

  /** Defines a name such as `this`, which the language gives and no line declares. */
  provide(name: string, node: Node, kind: Definition['kind'], more: Partial<Definition>): void {
    this.scope.names.set(name, [{ name, kind, scope: this.scope, line: node.line, offset: 0, ...more }]);
  }

  /** Defines a name for something else, and uses that. */
  alias(node: Node, name: string, steps: Steps, more: Partial<Definition> = {}): void {
    this.define(node, 'alias', { name, target: this.refer(steps, node), ...more });
    this.use(node, steps);
  }

  include(steps: Steps, node: Node, scope = this.scope): void {
    scope.includes.push(this.refer(steps, node));
    this.outline.includes.add(steps.join());
  }

  refer(steps: Steps, node: Node): Reference {
    return { steps, scope: this.scope, offset: node.start };
  }

  typeOf(node: Node | undefined): Reference | undefined {
    return (
      node && { ...this.refer(this.stepsOf(node), node), text: node.text.replace(/^:\s*/, '').replace(/\s+/g, ' ') }
    );
  }

  /** What a variable is: its written type, or else its value. */
  valueOf(type: Node | undefined, value: Node | undefined): Reference | undefined {
    return this.typeOf(type) ?? (value && this.refer(this.stepsOf(value), value));
  }

  use(node: Node, steps: Steps, more: Partial<Use> = {}): void {
    if (steps.at(-1) === UNKNOWN) return;
    this.outline.uses.push({ ...this.refer(steps, node), lines: [node.line], column: node.column, ...more });
  }

  /** Uses a name or a member, and passes over any other node. */
  useExpression(node: Node, more: Partial<Use>): void {
    const [owner, name] = this.language.members[node.type]?.map((field) => node.get(field)) ?? [];
    if (!name && !this.language.names.test(node.type)) return;
    this.skip(name);
    const at = name ?? node;
    const lines = [at.line, ...(more.lines ?? [])];
    this.use(at, this.stepsOf(node), { ...more, lines, receiver: owner?.text.slice(-40) });
  }

  useCall(callee: Node, node: Node, more: Partial<Use> = {}): void {
    const list = node.get('arguments');
    const lines = list?.parts.map(({ line }) => line);
    this.skip(callee);
    const { names, members } = this.language;
    if (!names.test(callee.type) && !members[callee.type]) {
      this.#done.delete(callee);
      return;
    }
    const given = list?.parts.map((part) => this.refer(this.stepsOf(part), part));
    this.useExpression(callee, { call: callOf(list), arguments: given, fate: fateOf(node), lines, ...more });
    this.visitChildren(callee);
  }

  stepsOf(node: Node | undefined): Steps {
    const steps = node ? this.#stepsOf(node) : [UNKNOWN];
    return steps.length > MAX_STEPS ? [UNKNOWN] : steps;
  }

  #stepsOf(node: Node): Steps {
    const { steps, names, members, calls, wrappers } = this.language;
    const special = steps[node.type];
    if (special) return special(node, this);
    if (names.test(node.type)) return [node.text];
    if (wrappers.test(node.type)) return this.stepsOf(node.get('type') ?? node.get('value') ?? node.parts[0]);
    const [owner, name] = members[node.type]?.map((field) => node.get(field)) ?? [];
    if (name) return [...this.stepsOf(owner), name.text];
    return calls[node.type] ? [...this.stepsOf(node.get(calls[node.type]!)), CALL] : [UNKNOWN];
  }

  /** The steps of a type with arguments, such as `Vec<Item>`. */
  genericSteps(type: Node | undefined, argument: Node | undefined): Steps {
    const steps = this.stepsOf(type);
    const { lists, pointers } = this.language.generics!;
    if (argument && pointers.test(steps.at(-1)!)) return this.stepsOf(argument);
    return argument && lists.test(steps.at(-1)!) ? [...this.stepsOf(argument), LIST] : steps;
  }
}
