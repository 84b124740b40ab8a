import { posix } from 'node:path';
import grammar from 'tree-sitter-go/tree-sitter-go.wasm?gzip';
import { type Files, folderOf, join, manifestsAbove } from '../files.ts';
import { callOf } from '../outline/expressions.ts';
import {
  type Definition,
  ITEM,
  LIST,
  moduleStep,
  type Parameter,
  parameterStep,
  type Steps,
  UNKNOWN,
} from '../outline/model.ts';
import type { Reader } from '../outline/reader.ts';
import type { Node } from '../outline/syntax.ts';
import type { Language } from './language.ts';

const listOf = (field: string) => (node: Node, reader: Reader) => [...reader.stepsOf(node.get(field)), LIST];

export const go: Language = {
  grammar: () => grammar,
  names: /^(identifier|type_identifier|package_identifier)$/,
  members: { selector_expression: ['operand', 'field'], qualified_type: ['package', 'name'] },
  calls: { call_expression: 'function' },
  blocks: /^(block|(if|for|expression_switch|select)_statement|\w+_case)$/,
  wrappers:
    /^(parenthesized_\w+|pointer_type|unary_expression|generic_type|type_elem|literal_element|type_assertion_expression)$/,
  steps: {
    slice_type: listOf('element'),
    array_type: listOf('element'),
    map_type: listOf('value'),
    composite_literal: (node, reader) => [
      ...reader.stepsOf(node.get('type')),
      ...(isNamed(node.get('type')) ? ['()'] : []),
    ],
    index_expression: (node, reader) => [...reader.stepsOf(node.get('operand')), ITEM],
    call_expression(node, reader) {
      const callee = node.get('function');
      const makes = callee?.text === 'new' || callee?.text === 'make';
      const first = node.get('arguments')?.parts[0];
      return makes && !isNamed(first) ? reader.stepsOf(first) : [...reader.stepsOf(makes ? first : callee), '()'];
    },
  },
  readers: {
    source_file(node, reader) {
      // Imports belong to the file, and all else to its package.
      reader.scope = reader.open('module');
      reader.include([moduleStep(`.${node.get('package_clause')?.parts[0]?.text}`)], node);
      reader.visitChildren(node);
      const isConditional =
        /^\/\/ ?(go:|\+)build /m.test(node.text) ||
        /_(linux|darwin|windows|\w+bsd|plan9|js|wasm|amd64|arm64|arm|386)(_test)?\.go$/.test(reader.path);
      const isOutside = node.get('package_clause')?.text.endsWith('_test');
      for (const definition of reader.outline.definitions) definition.isConditional = isConditional || isOutside;
    },
    package_clause() {},
    import_spec(node, reader) {
      const path = node.get('path')!.text.slice(1, -1);
      const name = node.get('name')?.text ?? posix.basename(path.replace(/[/.]v\d+$/, '')).replace(/^go-|-go$/, '');
      if (name === '.') reader.include([moduleStep(path)], node);
      else reader.alias(node, name, [moduleStep(path)]);
    },
    function_declaration: (node, reader) => readFunction(node, reader, { scope: declaring(reader) }),
    method_elem: (node, reader) => readFunction(node, reader, { demand: 'method', hasReceiver: true }),
    method_declaration(node, reader) {
      const type = reader.typeOf(node.get('receiver')?.parts[0]?.get('type'));
      const members = reader.open('type', type?.steps[0]);
      if (type) reader.outline.extensions.push({ type, members });
      readFunction(node, reader, { scope: members, hasReceiver: true });
    },
    func_literal: readFunction,
    function_type: readFunction,
    type_alias(node, reader) {
      reader.define(node.get('name')!, 'alias', { scope: declaring(reader), target: reader.typeOf(node.get('type')) });
      reader.visitChildren(node);
    },
    type_spec(node, reader) {
      const body = node.get('type');
      const isInterface = body?.type === 'interface_type';
      const target = isInterface || body?.type === 'struct_type' ? undefined : reader.typeOf(body);
      const read = (): void => {
        if (target && isNamed(body)) reader.include(target.steps, node);
        if (target) reader.visit(body);
        else reader.visitChildren(body);
      };
      reader.defineType(node.get('name')!, read, { scope: declaring(reader), isInterface, target });
    },
    struct_type: readUnnamedType,
    interface_type: readUnnamedType,
    type_elem(node, reader) {
      if (node.parent?.type === 'interface_type') reader.include(reader.stepsOf(node), node);
      reader.visitChildren(node);
    },
    field_declaration(node, reader) {
      const target = reader.typeOf(node.get('type'));
      for (const name of node.all('name')) reader.define(name, 'value', { target });
      if (target && !node.get('name')) {
        reader.include(target.steps, node);
        reader.define(node, 'value', { name: target.steps.at(-1), target });
      }
      reader.visitChildren(node);
    },
    var_spec: (node, reader) => readVariables(node, node.all('name'), node.get('value'), reader),
    const_spec: (node, reader) => readVariables(node, node.all('name'), node.get('value'), reader),
    short_var_declaration: (node, reader) => readVariables(node, node.get('left')!.parts, node.get('right'), reader),
    receive_statement: (node, reader) =>
      readVariables(node, node.has(':=') ? node.get('left')!.parts : [], undefined, reader),
    type_switch_statement(node, reader) {
      reader.within(reader.open('block'), () => readVariables(node, node.get('alias')?.parts ?? [], undefined, reader));
    },
    type_case(node, reader) {
      const [name, types] = [node.parent!.get('alias')?.parts[0], node.all('type')];
      reader.within(reader.open('block'), () => {
        if (name && types.length === 1) reader.define(name, 'value', { target: reader.typeOf(types[0]) });
        reader.visitChildren(node);
      });
    },
    range_clause(node, reader) {
      const [key, value] = node.has(':=') ? node.get('left')!.parts : [];
      // The new names are not yet in force in `for _, t := range t.terms`.
      reader.within(reader.scope.parent!, () => reader.visit(node.get('right')));
      if (key) reader.define(key, 'value');
      if (value)
        reader.define(value, 'value', { target: reader.refer([...reader.stepsOf(node.get('right')), ITEM], node) });
      reader.visitChildren(node);
    },
    composite_literal(node, reader) {
      readLiteral(node.get('body')!, reader.stepsOf(node.get('type')), reader);
      reader.visitChildren(node);
    },
    call_expression(node, reader) {
      const [callee, list] = [node.get('function')!, node.get('arguments')];
      const takers =
        node.parent?.type === 'expression_list' && node.parent.parts.length === 1 ? node.parent.parent : undefined;
      const results = takers?.get('right') === node.parent ? takers?.get('left')?.parts.length : undefined;
      reader.useCall(callee, node, { call: { ...callOf(list), results } });
      for (const [index, argument] of list?.parts.entries() ?? [])
        expect(argument, [...reader.stepsOf(callee), parameterStep(index)], reader);
      reader.visitChildren(node);
    },
    return_statement(node, reader) {
      expect(node.parts[0]?.parts[0], reader.returns, reader);
      reader.visitChildren(node);
    },
  },
  locate,
  extenders: (path, files) => filesIn(folderOf(path), path, files),
  builtIn: /^(_|any|append|cap|clear|close|copy|delete|error|len|make|max|min|new|print|println|string)$/,
  passesReceiver: true,
  clash: ({ name, kind }) => name !== '_' && name !== 'init' && kind !== 'alias',
  types: {
    areNominal: true,
    sortOf(text) {
      if (/^(u?int\d*|float\d+)$/.test(text)) return `number ${text}`;
      if (/^(\[\]|map\[)/.test(text)) return text.startsWith('map') ? 'map' : 'list';
      return { string: 'text', bool: 'boolean', 'time.Duration': 'number duration', 'context.Context': 'context' }[
        text
      ];
    },
  },
};

function isNamed(type: Node | undefined): boolean {
  return /^(type_identifier|identifier|qualified_type|selector_expression|generic_type)$/.test(type?.type ?? '');
}

function declaring({ scope, outline }: Reader): Definition['scope'] {
  return scope.kind === 'module' ? outline.exports : scope;
}

function readUnnamedType(node: Node, reader: Reader): void {
  reader.within(reader.open('type'), () => reader.visitChildren(node));
}

function readFunction(node: Node, reader: Reader, more: Partial<Definition> = {}): void {
  const result = node.get('result');
  const results =
    result?.type === 'parameter_list' ? parametersOf(result, reader) : result ? [{ type: reader.typeOf(result) }] : [];
  const parameters = parametersOf(node.get('parameters'), reader);
  const name = node.get('name');
  if (name) reader.define(name, 'function', { parameters, target: results[0]?.type, results: results.length, ...more });
  const lists = node.all('parameter_list').flatMap(({ parts }) => parts);
  const variables = lists.flatMap((each) =>
    each
      .all('name')
      .map((own) => ({ own, type: each.type.startsWith('variadic') ? undefined : reader.typeOf(each.get('type')) })),
  );
  // A parameter may have the name of its type's package.
  for (const each of lists) reader.visit(each.get('type'));
  reader.within(reader.open('block'), () => {
    reader.returns = results[0]?.type?.steps;
    for (const { own, type } of variables) reader.define(own, 'value', { target: type });
    reader.visitChildren(node);
  });
}

function parametersOf(list: Node | undefined, reader: Reader): Parameter[] {
  return (list?.parts ?? []).flatMap((node) => {
    const takes = node.type.startsWith('variadic') ? 'other places' : undefined;
    const parameter: Parameter = { name: '', type: takes ? undefined : reader.typeOf(node.get('type')), takes };
    return Array.from({ length: node.all('name').length || 1 }, () => parameter);
  });
}

function readVariables(node: Node, names: Node[], values: Node | undefined, reader: Reader): void {
  const type = node.get('type');
  for (const [index, name] of names.entries()) {
    const value = values?.parts[index];
    reader.define(name, 'value', { scope: declaring(reader), target: reader.valueOf(type, value), offset: node.end });
    if (type) expect(value, reader.stepsOf(type), reader);
  }
  reader.visitChildren(node);
}

/** A type implements an interface by being put where one is wanted: `&Disk{}`, `(*Disk)(nil)` or `NewDisk()`. */
function expect(value: Node | undefined, type: Steps | undefined, reader: Reader): void {
  const steps = reader.stepsOf(value);
  if (value && type && steps[0] !== UNKNOWN) reader.use(value, type, { implementer: reader.refer(steps, value) });
}

function readLiteral(body: Node, type: Steps, reader: Reader): void {
  const isList = type.at(-1) === LIST;
  for (const element of body.parts) {
    const [key, value] = (element.type === 'keyed_element' ? element.parts : [undefined, element]).map(
      (each) => each?.parts[0],
    );
    if (isList && value?.type === 'literal_value') readLiteral(value, type.slice(0, -1), reader);
    if (isList || key?.type !== 'identifier') continue;
    reader.skip(key);
    reader.use(key, [...type, key.text], { fate: 'needed' });
    expect(value, [...type, key.text], reader);
  }
}

/** `.name` is the package of that name in the file's own folder. */
async function locate(specifier: string, from: string, files: Files): Promise<string[] | undefined> {
  if (specifier.startsWith('.')) {
    const clause = new RegExp(`^package ${specifier.slice(1)}\\b`, 'm');
    const own: string[] = [];
    for (const path of await filesIn(folderOf(from), from, files))
      if (clause.test((await files.read(path)) ?? '')) own.push(path);
    return own;
  }
  const manifests = await manifestsAbove([from, ...files.changed], 'go.mod', files);
  const folders =
    manifests.length > 0
      ? []
      : files.changed.map(folderOf).filter((folder) => specifier.includes('.') && specifier.endsWith(`/${folder}`));
  for (const manifest of manifests) {
    const name = /^module\s+"?([^\s"]+)/m.exec((await files.read(manifest))!)?.[1];
    const inner =
      name === 'std'
        ? specifier
        : `${specifier}/`.startsWith(`${name}/`)
          ? specifier.slice(name!.length + 1)
          : undefined;
    if (inner !== undefined) folders.push(join(folderOf(manifest), inner));
  }
  for (const folder of folders) {
    const found = await filesIn(folder, folderOf(from) === folder ? from : '', files);
    if (found.length > 0) return found;
  }
  return undefined;
}

/** Only a test sees other tests. */
async function filesIn(folder: string, from: string, files: Files): Promise<string[]> {
  const isSeen = (path: string): boolean => from.endsWith('_test.go') || !path.endsWith('_test.go');
  return (await files.list(folder)).filter((path) => path.endsWith('.go') && isSeen(path));
}
