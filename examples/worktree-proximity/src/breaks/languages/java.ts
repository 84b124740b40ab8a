import { posix } from 'node:path';
import grammar from 'tree-sitter-java/tree-sitter-java.wasm?gzip';
import { type Files, folderOf, join } from '../files.ts';
import { callOf, fateOf } from '../outline/expressions.ts';
import {
  CALL,
  type Definition,
  ITEM,
  LIST,
  moduleStep,
  type Parameter,
  type Steps,
  UNKNOWN,
} from '../outline/model.ts';
import type { Reader } from '../outline/reader.ts';
import type { Node } from '../outline/syntax.ts';
import type { Language } from './language.ts';

const CONSTRUCTOR = 'new()';
/** Lombok's annotations, which write members. */
const GENERATOR =
  /@(?:lombok[\w.]*\.)?(Data|Value|Getter|Setter|With|(Super)?Builder|\w+ArgsConstructor|Slf4j|Log\w*|Delegate)\b/g;

export const java: Language = {
  grammar: () => grammar,
  names: /^(identifier|type_identifier|this|super)$/,
  members: { field_access: ['object', 'field'], scoped_identifier: ['scope', 'name'] },
  calls: {},
  blocks: /^(block|constructor_body|for_statement|catch_clause|try_with_resources_statement|switch_block)$/,
  wrappers: /^(parenthesized_expression|cast_expression)$/,
  generics: {
    lists: /^((Array|Linked)?List|(Hash)?Set|Collection|Iterable|Optional|Stream|Supplier)$/,
    pointers: /^$/,
  },
  listMethods: {
    item: /^(get|getFirst|getLast|next|orElse|orElseThrow)$/,
    same: /^(stream|iterator|filter|findFirst|sorted|toList)$/,
  },
  steps: {
    generic_type: (node, reader) => reader.genericSteps(node.parts[0], node.parts[1]?.parts[0]),
    array_type: (node, reader) => [...reader.stepsOf(node.get('element')), LIST],
    array_access: (node, reader) => [...reader.stepsOf(node.get('array')), ITEM],
    scoped_type_identifier: ({ text }) => qualified(text),
    method_invocation: (node, reader) => [...methodSteps(node, reader), CALL],
    object_creation_expression: (node, reader) => [...reader.stepsOf(node.get('type')), CALL],
    string_literal: () => ['String'],
  },
  readers: {
    program(node, reader) {
      reader.scope = reader.open('module');
      reader.include([moduleStep(node.get('package_declaration')?.parts.at(-1)?.text ?? '')], node);
      reader.visitChildren(node);
    },
    package_declaration() {},
    import_declaration(node, reader) {
      const { text } = node.parts[0]!;
      const steps = qualified(text);
      const name = steps.at(-1)!;
      if (node.get('asterisk')) return reader.include(steps, node);
      reader.alias(node, name, steps);
      if (!node.has('static')) return;
      reader.define(node, 'alias', {
        name: `${name}()`,
        target: reader.refer([...steps.slice(0, -1), `${name}()`], node),
      });
    },
    class_declaration: readType,
    interface_declaration: readType,
    enum_declaration: readType,
    record_declaration: readType,
    annotation_type_declaration: readType,
    method_declaration: readMethod,
    constructor_declaration: readMethod,
    annotation_type_element_declaration: readMethod,
    lambda_expression(node, reader) {
      reader.within(reader.open('block'), () => {
        const list = node.get('parameters')!;
        if (list.type !== 'formal_parameters')
          for (const name of list.find(/^identifier$/)) reader.define(name, 'value');
        reader.visitChildren(node);
      });
    },
    enum_constant(node, reader) {
      reader.define(node.get('name')!, 'value', { target: reader.refer(['this'], node), demand: 'case' });
      reader.use(node, ['this', CONSTRUCTOR], { call: callOf(node.get('arguments')) });
      reader.visit(node.get('arguments'));
    },
    variable_declarator: (node, reader) => readVariable(node, node.parent!, reader),
    formal_parameter: (node, reader) => readVariable(node, node, reader),
    catch_formal_parameter: (node, reader) => readVariable(node, node, reader),
    resource: (node, reader) => readVariable(node, node, reader),
    instanceof_expression: readPattern,
    type_pattern: readPattern,
    record_pattern_component: readPattern,
    enhanced_for_statement(node, reader) {
      const type = node.get('type');
      const target =
        type?.text === 'var' ? reader.refer([...reader.stepsOf(node.get('value')), ITEM], node) : reader.typeOf(type);
      reader.within(reader.open('block'), () => {
        reader.define(node.get('name')!, 'value', { target });
        reader.visitChildren(node);
      });
    },
    type_parameter: (node, reader) => void reader.define(node.get('type_identifier') ?? node, 'value'),
    scoped_type_identifier(node, reader) {
      const steps = qualified(node.text);
      for (const index of steps.keys()) reader.use(node, steps.slice(0, index + 1));
    },
    element_value_pair: (node, reader) => reader.visit(node.get('value')),
    method_invocation(node, reader) {
      const [name, list] = [node.get('name')!, node.get('arguments')];
      const lines = [name, ...(list?.parts ?? [])].map(({ line }) => line);
      reader.skip(name);
      reader.use(name, methodSteps(node, reader), {
        call: callOf(list),
        fate: fateOf(node),
        lines,
        receiver: node.get('object')?.text.slice(-40),
      });
      reader.visitChildren(node);
    },
    method_reference(node, reader) {
      const [owner, name] = [node.parts[0], node.parts.slice(1).at(-1)];
      if (name) reader.use(name, [...reader.stepsOf(owner), `${name.text}()`]);
      reader.visit(owner);
    },
    explicit_constructor_invocation(node, reader) {
      reader.use(node, [node.get('constructor')!.text, CONSTRUCTOR], { call: callOf(node.get('arguments')) });
      reader.visit(node.get('arguments'));
    },
    object_creation_expression(node, reader) {
      const [type, list, body] = [node.get('type')!, node.get('arguments'), node.get('class_body')];
      const lines = [node, ...(list?.parts ?? [])].map(({ line }) => line);
      reader.use(node, [...reader.stepsOf(type), CONSTRUCTOR], { call: callOf(list), lines });
      if (body)
        reader.defineType(node, (own) => readBody(node, own, [type], reader), {
          name: `new ${type.text}`,
          scope: reader.open('block'),
        });
      reader.visitChildren(node);
    },
    switch_label(node, reader) {
      const subject = reader.stepsOf(node.parent?.parent?.parent?.get('condition'));
      for (const name of node.all('identifier')) {
        reader.skip(name);
        reader.use(name, [...subject, name.text]);
      }
      reader.visitChildren(node);
    },
  },
  locate,
  canSee({ visibility, scope }, from) {
    const packageOf = (path: string): string => folderOf(path).replace(/^(.*\/)?(java|src|test)\//, '');
    return visibility === 'private' ? scope.path === from : packageOf(scope.path) === packageOf(from);
  },
  builtIn:
    /^(Object|String|Integer|Long|Math|Record|Module|Process|Error|Exception|Override|this|super|(toString|equals|hashCode)\(\))$/,
  universal: /^(toString|equals|hashCode|clone|name|ordinal|values|valueOf|getMessage)\(\)$/,
  constructorName: CONSTRUCTOR,
  seesMembers: true,
  clash(one, other) {
    const typesOf = ({ parameters }: Definition): string | undefined =>
      parameters?.map(({ type }) => type?.text).join();
    return one.kind !== 'alias' && one.kind === other.kind && typesOf(one) === typesOf(other);
  },
  types: {
    areNominal: true,
    sortOf(text) {
      if (/^(byte|short|int|long|float|double|Integer|Long|Float|Double)$/.test(text)) return 'number';
      if (text.endsWith('[]')) return 'array';
      return (
        { String: 'text', boolean: 'boolean', Boolean: 'boolean', void: 'void' }[text] ??
        /^(List|Set|Map|Optional|Duration|Path|File)(?=<|$)/.exec(text)?.[0]
      );
    },
  },
};

/** In `shop.Cart.Item`, the package ends before the first capital. */
function qualified(text: string): Steps {
  const names = text.replace(/<.*>|\s/gs, '').split('.');
  const first = names.findIndex((name) => /^[A-Z]/.test(name));
  if (first === 0) return names;
  return first < 0 ? [moduleStep(text)] : [moduleStep(names.slice(0, first).join('.')), ...names.slice(first)];
}

function methodSteps(node: Node, reader: Reader): Steps {
  const owner = node.get('object');
  return [...(owner ? reader.stepsOf(owner) : []), `${node.get('name')!.text}()`];
}

function visibilityOf(node: Node): string | undefined {
  const modifiers = node.get('modifiers');
  if (modifiers?.has('private')) return 'private';
  const isOpen =
    modifiers?.has('public') ||
    modifiers?.has('protected') ||
    /^(interface|annotation_type)_body$/.test(node.parent!.type);
  return isOpen ? undefined : 'package';
}

function readType(node: Node, reader: Reader): void {
  const name = node.get('name')!;
  const lists = ['superclass', 'interfaces', 'extends_interfaces'].flatMap((field) => node.get(field)?.parts ?? []);
  const bases = lists.flatMap((each) => (each.type === 'type_list' ? each.parts : each));
  const scope = reader.scope.kind === 'module' ? reader.outline.exports : reader.scope;
  const more = { scope, visibility: visibilityOf(node), isInterface: node.type === 'interface_declaration' };
  reader.defineType(name, (type) => readBody(node, type, bases, reader), more);
}

function readBody(node: Node, type: Definition, bases: Node[], reader: Reader): void {
  const members = type.members!;
  reader.provide('this', node, 'type', { ...type, name: type.name });
  reader.provide('super', node, 'type', { members: { ...reader.open('type'), includes: members.includes } });
  const implementer = reader.refer(['this'], node);
  reader.within(members.parent!, () => {
    for (const base of bases) {
      reader.include(reader.stepsOf(base), base, members);
      if (!node.get('modifiers')?.has('abstract')) reader.use(base, reader.stepsOf(base), { implementer });
    }
  });
  const generators = node.text.match(GENERATOR) ?? [];
  if (generators.length > 0) reader.include([UNKNOWN, ...generators], node);
  const components = node.type === 'record_declaration' ? parametersOf(node, reader) : undefined;
  reader.visitChildren(node);

  for (const { name, type: target } of components ?? [])
    if (!members.names.has(`${name}()`)) reader.define(node, 'function', { name: `${name}()`, parameters: [], target });
  const isWritten = generators.some((name) => /Constructor|Data|Value|Builder/.test(name));
  if (components || isWritten || !members.names.has(CONSTRUCTOR))
    reader.define(node, 'function', {
      name: CONSTRUCTOR,
      parameters: isWritten ? undefined : (components ?? []),
      isConditional: true,
    });
}

function readMethod(node: Node, reader: Reader): void {
  const [name, modifiers] = [node.get('name')!, node.get('modifiers')];
  const isConstructor = node.type === 'constructor_declaration';
  const isOverride = modifiers?.text.includes('@Override');
  reader.skip(name);
  const method = reader.define(name, 'function', {
    name: isConstructor ? CONSTRUCTOR : `${name.text}()`,
    parameters: parametersOf(node, reader),
    target: reader.typeOf(node.get('type')),
    visibility: visibilityOf(node),
    hasReceiver: !isConstructor && !modifiers?.has('static'),
    demand: node.type === 'method_declaration' && !node.get('body') && !modifiers?.has('native') ? 'method' : undefined,
    isOverride,
  });
  if (isOverride) reader.use(name, ['super', method.name], { override: method });
  reader.within(reader.open('block'), () => reader.visitChildren(node));
}

function parametersOf(node: Node, reader: Reader): Parameter[] {
  return (node.get('parameters')?.parts ?? []).map((each) => ({
    name: each.get('name')?.text ?? '',
    type: reader.typeOf(each.get('type')),
    takes: each.type === 'spread_parameter' ? 'other places' : undefined,
  }));
}

function readVariable(node: Node, declaration: Node, reader: Reader): void {
  const [name, type] = [node.get('name'), declaration.get('type')];
  const target = reader.valueOf(type?.text === 'var' ? undefined : type, node.get('value'));
  const visibility = declaration.type === 'field_declaration' ? visibilityOf(declaration) : undefined;
  if (name) reader.define(name, 'value', { target, visibility });
  reader.visitChildren(node);
}

function readPattern(node: Node, reader: Reader): void {
  const [type, name] = node.parts.slice(-2);
  if (name?.type === 'identifier') reader.define(name, 'value', { target: reader.typeOf(type) });
  reader.visitChildren(node);
}

/** A package may have a folder under each root of sources: the importer's own, its twin, and those of changed files. */
async function locate(specifier: string, from: string, files: Files): Promise<string[] | undefined> {
  const own = /^\s*package\s+([\w.]+)/m.exec((await files.read(from)) ?? '')?.[1] ?? '';
  const inner = specifier.replaceAll('.', '/');
  const root = join(
    folderOf(from),
    ...own
      .split('.')
      .filter(Boolean)
      .map(() => '..'),
  );
  const near = [
    specifier === own ? folderOf(from) : join(root, inner),
    join(root.replace(/(^|\/)test(?=\/|$)/, '$1main'), inner),
  ];
  const changed = files.changed.map(folderOf).filter((folder) => inner && `/${folder}`.endsWith(`/${inner}`));
  const paths: string[] = [];
  for (const folder of new Set([...near, ...changed])) paths.push(...(await files.list(folder)));
  const sources = paths.filter((path) => posix.extname(path) === '.java');
  return sources.length > 0 ? sources : undefined;
}
