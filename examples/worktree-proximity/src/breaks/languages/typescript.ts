import tsxGrammar from 'tree-sitter-typescript/tree-sitter-tsx.wasm?gzip';
import tsGrammar from 'tree-sitter-typescript/tree-sitter-typescript.wasm?gzip';
import {
  CALL,
  type Definition,
  ITEM,
  LIST,
  moduleStep,
  parameterStep,
  type Reference,
  type Steps,
  UNKNOWN,
} from '../outline/model.ts';
import type { Reader } from '../outline/reader.ts';
import type { Node } from '../outline/syntax.ts';
import type { Language } from './language.ts';
import { loadedBy, moduleReaders, scriptsOf } from './typescript-exports.ts';
import { locate } from './typescript-modules.ts';
import { declaredParameters, parametersOf, unnamed } from './typescript-parameters.ts';

const FUNCTION = /^(arrow_function|function_expression|generator_function)$/;

export const typescript: Language = {
  // In a `.ts` file `<T>value` is a cast.
  grammar: (path) => (/\.([cm]?ts|svelte|vue)$/.test(path) ? tsGrammar : tsxGrammar),
  // The grammar does not know `export type *`.
  prepare: (text, path) =>
    (/\.(svelte|vue)$/.test(path) ? scriptsOf(text) : text).replace(/^export type \*/gm, 'export      *'),
  names: /^(identifier|type_identifier|shorthand_property_identifier|this|super)$/,
  members: {
    member_expression: ['object', 'property'],
    nested_type_identifier: ['module', 'name'],
    nested_identifier: ['object', 'property'],
  },
  calls: { call_expression: 'function', new_expression: 'constructor' },
  blocks: /^(statement_block|for_statement|switch_body)$/,
  wrappers:
    /^(parenthesized_\w+|(await|non_null|satisfies)_expression|type_annotation|readonly_type|type_query|jsx_expression)$/,
  generics: { lists: /^(Array|ReadonlyArray|Set|ReadonlySet|Iterable)$/, pointers: /^(Promise|Readonly)$/ },
  listMethods: { item: /^(at|find|findLast|pop|shift)$/, same: /^(filter|slice|toSorted|sort|values)$/ },
  steps: {
    generic_type: (node, reader) => reader.genericSteps(node.get('name'), node.get('type_arguments')?.parts[0]),
    array_type: (node, reader) => [...reader.stepsOf(node.parts[0]), LIST],
    array: (node, reader) => [...reader.stepsOf(node.parts[0]), LIST],
    subscript_expression: (node, reader) => [...reader.stepsOf(node.get('object')), ITEM],
    as_expression: (node, reader) =>
      node.parts[1] ? [...reader.stepsOf(node.parts[1]), CALL] : reader.stepsOf(node.parts[0]),
    union_type(node, reader) {
      const [type, other] = node.parts.filter(({ text }) => text !== 'null' && text !== 'undefined');
      return other ? [UNKNOWN] : reader.stepsOf(type);
    },
    call_expression: (node, reader) => loadedBy(node) ?? [...reader.stepsOf(node.get('function')), CALL],
    predefined_type: ({ text }) => [text],
    string: () => ['string'],
    object_type: (node) => [unnamed(node)],
    object: (node) => [unnamed(node)],
  },
  readers: {
    ...moduleReaders,
    ...Object.fromEntries(
      [
        'function_declaration',
        'generator_function_declaration',
        'function_signature',
        'method_definition',
        'method_signature',
        'abstract_method_signature',
      ].map((type) => [type, (node: Node, reader: Reader) => readFunction(node, reader, node.get('name'))]),
    ),
    ...Object.fromEntries(
      ['arrow_function', 'function_expression', 'generator_function', 'function_type', 'call_signature'].map((type) => [
        type,
        readFunction,
      ]),
    ),
    class_declaration: readClass,
    abstract_class_declaration: readClass,
    class: readClass,
    interface_declaration(node, reader) {
      const read = (): void =>
        readMembers([...(node.get('extends_type_clause')?.parts ?? []), node.get('body')!], reader);
      reader.defineType(node.get('name')!, read, { isInterface: true });
    },
    type_alias_declaration(node, reader) {
      const [name, value] = [node.get('name')!, node.get('value')!];
      if (/^(object|intersection)_type$/.test(value.type))
        reader.defineType(name, () => readMembers([value], reader), { isInterface: true });
      else reader.define(name, 'value', { target: reader.typeOf(value) });
      reader.within(reader.open('block'), () => reader.visitChildren(node));
    },
    object_type: (node, reader) => defineUnnamed(node, reader, () => reader.visitChildren(node)),
    object: (node, reader) => defineUnnamed(node, reader, () => readObject(node, reader)),
    index_signature: (node, reader) => reader.include([UNKNOWN, node.text], node),
    enum_declaration(node, reader) {
      reader.defineType(node.get('name')!, () => {
        for (const member of node.get('body')!.parts) reader.define(member.get('name') ?? member, 'value');
      });
    },
    internal_module(node, reader) {
      const members = reader.open('module');
      reader.define(node.get('name')!, 'module', { members });
      reader.within(members, () => reader.visitChildren(node.get('body')));
    },
    type_parameter(node, reader) {
      if (reader.scope.kind === 'block') reader.define(node.get('name')!, 'value');
    },
    public_field_definition: readField,
    property_signature: readField,
    variable_declarator(node, reader) {
      const [name, type, value] = [node.get('name')!, node.get('type'), node.get('value')];
      if (name.type === 'identifier' && value && FUNCTION.test(value.type) && (!type || /\bFC</.test(type.text))) {
        reader.skip(value);
        readFunction(value, reader, name, type?.find(/^type_arguments$/)[0]?.parts[0]);
      } else bind(name, reader.valueOf(type, value), reader, !type && loadedBy(value) !== undefined);
      if (type) expect(value, reader.stepsOf(type), reader);
      reader.visitChildren(node);
    },
    for_in_statement(node, reader) {
      const item = node.has('of') ? reader.refer([...reader.stepsOf(node.get('right')), ITEM], node) : undefined;
      reader.within(reader.open('block'), () => {
        if (['const', 'let', 'var'].some((keyword) => node.has(keyword))) bind(node.get('left'), item, reader);
        reader.visitChildren(node);
      });
    },
    catch_clause(node, reader) {
      reader.within(reader.open('block'), () => {
        bind(node.get('parameter'), undefined, reader);
        reader.visitChildren(node);
      });
    },
    call_expression: readCall,
    new_expression: readCall,
    return_statement(node, reader) {
      expect(node.parts[0], reader.returns, reader);
      reader.visitChildren(node);
    },
    satisfies_expression(node, reader) {
      expect(node.parts[0], reader.stepsOf(node.parts[1]), reader);
      reader.visitChildren(node);
    },
    jsx_opening_element: readElement,
    jsx_self_closing_element: readElement,
    jsx_closing_element() {},
  },
  locate,
  canSee: ({ scope }, from) => scope.path === from,
  builtIn:
    /^(this|super|fetch|URL|URLSearchParams|Buffer|process|crypto|performance|console|Promise|Map|Set|Symbol|Headers|Request|Response|FormData|Blob|File|WebSocket|Event|EventTarget|Abort\w+|Text(En|De)coder|\w+Stream|structuredClone|(set|clear)(Timeout|Interval|Immediate)|__dirname|__filename|require|React|JSX|describe|it|test|expect|vi|jest|(before|after)(Each|All)|define(Props|Emits)|Omit|Awaited|NoInfer)$/,
  universal: /^(toString|valueOf|constructor|prototype|name|message|length)$/,
  constructorName: 'constructor',
  clash(one, other) {
    const hasBody = ({ kind, isInterface, demand, results }: Definition): boolean =>
      kind !== 'module' && !isInterface && !demand && results === undefined;
    return (
      one.kind === other.kind &&
      hasBody(one) &&
      hasBody(other) &&
      one.hasReceiver === other.hasReceiver &&
      (one.scope.kind === 'module' || one.kind === 'function')
    );
  },
  types: {
    areNominal: false,
    sortOf(text) {
      if (/^(['"]).*\1$/.test(text)) return `text ${text.slice(1, -1)}`;
      if (/\[\]$|^(Readonly)?Array</.test(text) && !text.includes('=>')) return 'list';
      return text === 'string' ? 'text' : /^(number|boolean|bigint|null|undefined|void)$/.exec(text)?.[0];
    },
  },
};

/** It takes the name of what it is the type or value of, for messages. */
function defineUnnamed(node: Node, reader: Reader, read: () => void): void {
  let named: Node | undefined = node.parent;
  while (named && !named.get('name')) named = named.parent;
  const members = reader.open('type', named?.get('name')?.text);
  const { exports } = reader.outline;
  // It is filed where every scope of the file finds it.
  let scope = reader.scope;
  while (scope.parent && scope.parent !== exports) scope = scope.parent;
  scope.names.set(unnamed(node), [
    { name: members.owner ?? '', kind: 'type', scope, members, line: node.line, offset: 0 },
  ]);
  reader.within(members, read);
}

function readObject(node: Node, reader: Reader): void {
  for (const part of node.parts) {
    const [key, value] = [part.get('key'), part.get('value')];
    if (part.type === 'shorthand_property_identifier')
      reader.define(part, 'alias', { name: part.text, target: reader.refer([part.text], part) });
    else if (part.type === 'spread_element' || key?.type === 'computed_property_name')
      reader.include(key ? [UNKNOWN, key.text] : reader.stepsOf(part.parts[0]), part);
    else if (key && value && FUNCTION.test(value.type)) {
      reader.skip(value);
      readFunction(value, reader, key);
    } else if (key && value?.type === 'identifier')
      reader.define(key, 'alias', { name: keyOf(key), target: reader.refer([value.text], value) });
    else if (key) reader.define(key, 'value', { name: keyOf(key), target: reader.valueOf(undefined, value) });
  }
  reader.visitChildren(node);
}

function keyOf(node: Node): string {
  return node.type === 'string' ? node.text.slice(1, -1) : node.text;
}

/** Reads an interface's bases and body, or the parts of `A & { b: B }`. */
function readMembers(parts: Node[], reader: Reader): void {
  for (const part of parts) {
    if (/^(object_type|interface_body|intersection_type)$/.test(part.type)) {
      reader.skip(part);
      if (part.type === 'intersection_type') readMembers(part.parts, reader);
      else reader.visitChildren(part);
      continue;
    }
    const steps = reader.stepsOf(part);
    // `Pick<A, 'b'>` is no type that can be followed, and a change to it may bring any member.
    reader.include(/^(Pick|Omit|Partial|Required|Record)$/.test(steps[0]!) ? [UNKNOWN, part.text] : steps, part);
    reader.visit(part);
  }
}

function readClass(node: Node, reader: Reader): void {
  const heritage = node.get('class_heritage');
  const base = heritage?.get('extends_clause')?.get('value');
  const contracts = [...(base ? [base] : []), ...(heritage?.get('implements_clause')?.parts ?? [])];
  const { scope } = reader;
  const name = node.get('name');
  reader.within(reader.open('block'), () => {
    const type = reader.define(name ?? node, 'type', {
      name: name?.text ?? 'default',
      members: reader.open('type', name?.text),
      scope: name || node.parent?.type === 'export_statement' ? scope : reader.scope,
    });
    reader.skip(name);
    const members = type.members!;
    if (base) reader.include(reader.stepsOf(base), base, members);
    reader.provide('class', node, 'type', type);
    reader.provide('this', node, 'value', { target: reader.refer(['class', CALL], node) });
    reader.provide('super', node, 'type', {
      name: base?.text,
      members: { ...reader.open('type'), includes: members.includes },
    });
    if (node.type !== 'abstract_class_declaration')
      for (const contract of contracts)
        reader.use(contract, reader.stepsOf(contract), { implementer: reader.refer(['class'], node) });
    reader.visit(node.get('type_parameters'));
    reader.within(members, () => reader.visitChildren(node));
  });
}

function visibilityOf(node: Node): string | undefined {
  return node.get('accessibility_modifier')?.text === 'private' ? 'private' : undefined;
}

function readField(node: Node, reader: Reader): void {
  const [name, value] = [node.get('name')!, node.get('value')];
  if (value && FUNCTION.test(value.type)) {
    reader.skip(value);
    readFunction(value, reader, name);
  } else {
    const demand = node.has('?')
      ? undefined
      : node.type === 'property_signature'
        ? 'field'
        : node.has('abstract')
          ? 'method'
          : undefined;
    const signature = node.get('type')?.get('function_type');
    const parameters = signature && parametersOf(signature, reader);
    const target = reader.valueOf(node.get('type'), value);
    reader.define(name, 'value', { name: keyOf(name), target, demand, parameters, visibility: visibilityOf(node) });
  }
  reader.visitChildren(node);
}

/** `props` is the type in `const View: FC<Props>`. */
function readFunction(node: Node, reader: Reader, name?: Node, props?: Node): void {
  const { scope } = reader;
  const target = reader.typeOf(node.get('return_type'));
  const isAccessor = node.has('get') || node.has('set');
  const isAnonymousDefault = !name && node.parent?.type === 'export_statement';
  if (name || isAnonymousDefault) {
    const parameters = props ? [{ name: '', type: reader.typeOf(props) }] : parametersOf(node, reader);
    const demand =
      node.type === 'abstract_method_signature'
        ? 'method'
        : node.type === 'method_signature' && !node.has('?') && node.parent?.type !== 'class_body'
          ? 'field'
          : undefined;
    reader.skip(name);
    reader.define(name ?? node, isAccessor ? 'value' : 'function', {
      name: name ? keyOf(name) : 'default',
      parameters: isAccessor ? undefined : parameters,
      target,
      demand,
      isAsync: node.has('async') && !node.has('*'),
      isOverride: node.get('override_modifier') !== undefined,
      // An overload's signature repeats its name.
      isConditional: !node.get('body') || node.has('static'),
      visibility: visibilityOf(node),
    });
  }
  reader.within(reader.open('block'), () => {
    reader.returns = target?.steps;
    if (node.type !== 'arrow_function' && node.parent?.type !== 'class_body') reader.provide('this', node, 'value', {});
    if (!name && node.get('name')) reader.define(node.get('name')!, 'value');
    for (const each of declaredParameters(node)) {
      const pattern = each.get('pattern') ?? each;
      const type = reader.typeOf(each.get('type'));
      if (pattern.type === 'object_pattern' && !type)
        defineUnnamed(pattern, reader, () => readDestructured(pattern, reader));
      if (each.get('accessibility_modifier') || each.has('readonly'))
        reader.define(pattern, 'value', { scope, target: type, visibility: visibilityOf(each) });
      bind(pattern, type, reader);
    }
    if (node.get('body')?.type === 'parenthesized_expression')
      expect(node.get('body')!.parts[0], reader.returns, reader);
    reader.visitChildren(node);
  });
}

/** With no type, what a function takes apart is what it takes. */
function readDestructured(pattern: Node, reader: Reader): void {
  for (const part of pattern.parts) {
    const key = part.get('key') ?? part.get('left') ?? part;
    if (part.type === 'rest_pattern') reader.include([UNKNOWN, part.text], part);
    else reader.define(key, 'value', { name: keyOf(key) });
  }
}

/** What `require` gives is an alias, so that calls of it are judged. */
function bind(pattern: Node | undefined, value: Reference | undefined, reader: Reader, isAlias = false): void {
  if (!pattern) return;
  if (/^(identifier|shorthand_property_identifier_pattern)$/.test(pattern.type)) {
    const isComputed = !value || value.text !== undefined || value.steps.includes(CALL);
    return void reader.define(pattern, isAlias && !isComputed ? 'alias' : 'value', { target: value });
  }
  if (pattern.type.endsWith('assignment_pattern')) return bind(pattern.get('left'), value, reader, isAlias);
  for (const part of pattern.parts) {
    const key =
      pattern.type === 'object_pattern' && part.type !== 'rest_pattern'
        ? (part.get('key') ?? part.get('left') ?? part)
        : undefined;
    const steps = key && value && [...value.steps, keyOf(key)];
    const inner = part.get('value') ?? part;
    if (steps) reader.use(key, steps, { importedAs: isAlias ? inner.text : undefined });
    bind(inner, steps && reader.refer(steps, pattern), reader, isAlias);
  }
}

function readCall(node: Node, reader: Reader): void {
  const module =
    loadedBy(node) ??
    (/^(jest|vi)\.mock$/.test(node.parts[0]!.text)
      ? [moduleStep(keyOf(node.get('arguments')?.parts[0] ?? node))]
      : undefined);
  if (module) reader.use(node, module);
  const callee = reader.stepsOf(node.parts[0]);
  for (const [index, argument] of node.get('arguments')?.parts.entries() ?? [])
    expect(argument, [...callee, parameterStep(index)], reader);
  reader.visitPlainly(node);
}

/** Uses the type that a literal must have, and each field that it gives. */
function expect(value: Node | undefined, type: Steps | undefined, reader: Reader): void {
  if (!value || !type) return;
  if (value.type === 'array') for (const item of value.parts) expect(item, [...type, ITEM], reader);
  if (value.type !== 'object') return;
  const keys = value.parts.map((part) =>
    part.type === 'spread_element' ? undefined : (part.get('key') ?? part.get('name') ?? part),
  );
  useFields(value, keys, type, reader);
  for (const pair of value.all('pair')) expect(pair.get('value'), [...type, keyOf(pair.get('key')!)], reader);
}

/** A key that is undefined is a spread, which may give any field. */
function useFields(node: Node, keys: (Node | undefined)[], type: Steps, reader: Reader, implied: string[] = []): void {
  for (const key of keys) if (key) reader.use(key, [...type, keyOf(key)], { fate: 'needed' });
  if (!keys.includes(undefined))
    reader.use(node, type, { gives: { demand: 'field', names: [...implied, ...keys.map((key) => keyOf(key!))] } });
}

function readElement(node: Node, reader: Reader): void {
  const name = node.get('name');
  if (name?.type === 'identifier' && /^[a-z]/.test(name.text)) reader.skip(name);
  else if (name) {
    const keys = node.all('attribute').map((each) => (each.type === 'jsx_attribute' ? each.parts[0] : undefined));
    const own = keys.filter((key) => key?.text !== 'key' && key?.text !== 'ref');
    useFields(
      node,
      own,
      [...reader.stepsOf(name), parameterStep(0)],
      reader,
      node.type === 'jsx_opening_element' ? ['children'] : [],
    );
  }
  reader.visitChildren(node);
}
