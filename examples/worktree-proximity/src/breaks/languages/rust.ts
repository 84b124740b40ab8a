import grammar from 'tree-sitter-rust/tree-sitter-rust.wasm?gzip';
import {
  CALL,
  type Definition,
  ITEM,
  LIST,
  moduleStep,
  type Reference,
  type Steps,
  UNKNOWN,
} from '../outline/model.ts';
import type { Reader } from '../outline/reader.ts';
import type { Node } from '../outline/syntax.ts';
import type { Language } from './language.ts';
import { canSee, locate } from './rust-modules.ts';

/** Macros whose arguments are expressions. Without the `!` they parse as calls. */
const PLAIN_MACROS =
  /\b((?:debug_)?assert(?:_eq|_ne)?|e?print(?:ln)?|format|write(?:ln)?|panic|dbg|bail|ensure|anyhow)!(?=\()/g;

export const rust: Language = {
  grammar: () => grammar,
  prepare: (text) => text.replace(PLAIN_MACROS, '$1_').replace(/\bvec!\[/g, '    ['),
  names: /^(identifier|type_identifier|self|crate|super)$/,
  members: {
    field_expression: ['value', 'field'],
    scoped_identifier: ['path', 'name'],
    scoped_type_identifier: ['path', 'name'],
  },
  calls: { call_expression: 'function' },
  blocks: /^(block|(if|while)_expression|match_arm)$/,
  wrappers:
    /^(parenthesized_expression|reference_(type|expression)|unary_expression|await_expression|generic_type_with_turbofish)$/,
  generics: { lists: /^(Vec|VecDeque|Option|Result|Mutex|RwLock|RefCell)$/, pointers: /^(Box|Rc|Arc)$/ },
  listMethods: {
    item: /^(unwrap\w*|expect|borrow|borrow_mut)$/,
    same: /^(iter|iter_mut|into_iter|as_ref|as_mut|clone|cloned|first|last|get|get_mut|next|pop|take|filter|find|rev|ok|ok_or\w*|map_err|context|lock|read|write)$/,
  },
  steps: {
    self: ({ parent }) => [parent?.type.startsWith('scoped') ? 'mod self' : 'self'],
    generic_type: (node, reader) =>
      reader.genericSteps(
        node.get('type'),
        node.get('type_arguments')?.parts.find(({ type }) => type !== 'lifetime'),
      ),
    generic_function: (node, reader) => reader.stepsOf(node.get('function')),
    dynamic_type: (node, reader) => reader.stepsOf(node.get('trait')),
    abstract_type: (node, reader) => reader.stepsOf(node.get('trait')),
    array_type: (node, reader) => [...reader.stepsOf(node.get('element')), LIST],
    array_expression: (node, reader) => [...reader.stepsOf(node.parts[0]), LIST],
    try_expression: (node, reader) => [...reader.stepsOf(node.parts[0]), ITEM],
    index_expression: (node, reader) => [
      ...reader.stepsOf(node.parts[0]),
      ...(node.parts[1]?.type === 'range_expression' ? [] : [ITEM]),
    ],
    struct_expression: (node, reader) => [...reader.stepsOf(node.get('name')), CALL],
    field_expression(node, reader) {
      const name = node.get('field')!.text;
      return [...reader.stepsOf(node.get('value')), node.field === 'function' ? name : `.${name}`];
    },
    call_expression(node, reader) {
      const callee = reader.stepsOf(node.get('function'));
      if (/^(Box|Rc|Arc),new$/.test(callee.join())) return reader.stepsOf(node.get('arguments')?.parts[0]);
      // These are mostly derived, so no line defines them.
      if (callee.length > 1 && /^(clone|default)$/.test(callee.at(-1)!))
        return [...callee.slice(0, -1), ...(callee.at(-1) === 'default' ? [CALL] : [])];
      return [...callee, CALL];
    },
    primitive_type: ({ text }) => [text],
    string_literal: () => ['str'],
  },
  readers: {
    source_file(node, reader) {
      for (const name of ['crate', 'super'])
        reader.provide(name, node, 'alias', { target: reader.refer([moduleStep(name)], node) });
      reader.provide('mod self', node, 'module', { members: reader.scope });
      reader.visitChildren(node);
    },
    mod_item(node, reader) {
      const [name, body, outer] = [node.get('name')!, node.get('body'), reader.scope];
      if (!body) {
        const file = /path\s*=\s*"([^"]+)"/.exec(attributesOf(node))?.[1];
        return reader.alias(name, name.text, [moduleStep(`./${file ?? name.text}`)], traitsOf(node));
      }
      const members = { ...reader.open('module'), parent: undefined };
      reader.define(name, 'module', { members, ...traitsOf(node) });
      reader.within(members, () => {
        reader.provide('crate', node, 'alias', { target: reader.refer([moduleStep('crate')], node) });
        reader.provide('super', node, 'module', { members: outer });
        reader.provide('mod self', node, 'module', { members });
        reader.visitChildren(body);
      });
    },
    use_declaration: (node, reader) => readUse(node.get('argument')!, [], traitsOf(node), reader),
    struct_item: readType,
    union_item: readType,
    enum_item: readType,
    enum_variant: readType,
    trait_item: readType,
    type_item: readAlias,
    associated_type: readAlias,
    impl_item: readImplementation,
    function_item: readFunction,
    function_signature_item: readFunction,
    const_item: readConstant,
    static_item: readConstant,
    field_declaration(node, reader) {
      const name = node.get('name')!;
      const traits = traitsOf(node);
      reader.define(name, 'value', {
        name: `.${name.text}`,
        target: reader.typeOf(node.get('type')),
        demand: traits.isConditional ? undefined : 'field',
        ...traits,
      });
      reader.visit(node.get('type'));
    },
    type_parameter(node, reader) {
      const bound = node.get('bounds')?.parts[0];
      if (reader.scope.kind === 'block') reader.define(node.get('name')!, 'value', { target: reader.typeOf(bound) });
      reader.visit(node.get('bounds'));
    },
    attribute_item() {},
    inner_attribute_item() {},
    lifetime() {},
    label() {},
    macro_definition() {},
    macro_invocation(node, reader) {
      // Among items, a macro may define any name that it is given, and more.
      const isItem = reader.scope.kind !== 'block';
      if (isItem) reader.include([UNKNOWN, node.text], node);
    },
    parameter: (node, reader) => readBinding(node, reader.typeOf(node.get('type')), reader),
    let_declaration: (node, reader) => readBinding(node, reader.valueOf(node.get('type'), node.get('value')), reader),
    let_condition: (node, reader) => readBinding(node, reader.valueOf(undefined, node.get('value')), reader),
    for_expression(node, reader) {
      const item = reader.refer([...reader.stepsOf(node.get('value')), ITEM], node);
      reader.within(reader.open('block'), () => readBinding(node, item, reader));
    },
    closure_expression(node, reader) {
      reader.within(reader.open('block'), () => {
        for (const each of node.get('parameters')?.parts ?? [])
          if (each.type !== 'parameter') bind(each, undefined, reader);
        reader.visitChildren(node);
      });
    },
    match_pattern(node, reader) {
      bind(node.parts[0], reader.valueOf(undefined, node.parent?.parent?.parent?.get('value')), reader);
      reader.visitChildren(node);
    },
    match_block(node, reader) {
      const patterns = node.all('match_arm').flatMap((arm) => casesOf(arm.get('pattern')?.parts[0]));
      const cases = patterns.map((pattern) => reader.stepsOf(pattern));
      if (cases.length > 0 && cases.every((steps) => steps.length > 1))
        reader.use(node, cases[0]!.slice(0, -1), {
          gives: { demand: 'case', names: cases.map((steps) => steps.at(-1)!) },
        });
      reader.visitChildren(node);
    },
    call_expression(node, reader) {
      const callee = node.get('function')!;
      reader.useCall(callee.type === 'generic_function' ? callee.get('function')! : callee, node);
      reader.visitChildren(node);
    },
    struct_expression(node, reader) {
      const fields = node.get('body')!.parts.filter(({ type }) => type !== 'attribute_item');
      useFields(node.get('name')!, fields, 'base_field_initializer', reader);
      reader.visitChildren(node);
    },
  },
  locate,
  startsAtModule: (steps) => /^[A-Z]/.test(steps[1] ?? ''),
  moduleNamed: (name, within) => (within === undefined && /^[a-z]\w*$/.test(name) ? name : undefined),
  extenders: async (path, files) => [...new Set([path, ...files.changed])],
  canSee,
  builtIn:
    /^(Result|Option|Some|None|Ok|Err|Box|Vec|String|ToString|ToOwned|From|Into|TryFrom|TryInto|FromIterator|Iterator|Default|Clone|drop|size_of|std|core|alloc|[uif]\d+|str|char|self|Self)$/,
  universal:
    /^(clone|default|fmt|eq|ne|cmp|partial_cmp|hash|from|into|try_from|try_into|to_string|to_owned|as_ref|borrow|serialize|deserialize)$/,
  passesReceiver: true,
  clash: (one, other) =>
    one.name !== '_' &&
    one.kind === other.kind &&
    (one.kind !== 'alias' || one.target?.steps.join() === other.target?.steps.join()),
  types: {
    areNominal: true,
    sortOf(text) {
      if (/^([ui](\d+|size)|f\d+)$/.test(text)) return `number ${text}`;
      if (/^&('\w+ )?(str|String)$/.test(text)) return 'text';
      if (/^&('\w+ )?(mut )?(\[|Vec<)/.test(text)) return 'slice';
      return text === 'bool'
        ? 'boolean'
        : /^(?:\w+::)*(String$|PathBuf$|Duration$|(?:Vec|Option|Result|Box|Arc|Rc)(?=<))/.exec(text)?.[1];
    },
  },
};

function attributesOf(node: Node): string {
  const before = node.parent!.parts.filter(({ end }) => end <= node.start);
  const attributes = before.slice(before.findLastIndex(({ type }) => type !== 'attribute_item') + 1);
  return attributes.map(({ text }) => text).join();
}

function traitsOf(node: Node): Partial<Definition> {
  const owner = node.parent?.parent;
  const followsOwner =
    node.type === 'enum_variant' || /^(enum_variant|trait_item)$/.test(owner?.type ?? '') || owner?.get('trait');
  const modifier = followsOwner ? 'pub' : (node.get('visibility_modifier')?.text ?? 'private');
  return { visibility: modifier === 'pub' ? undefined : modifier, isConditional: attributesOf(node).includes('cfg') };
}

function readUse(node: Node, prefix: Steps, more: Partial<Definition>, reader: Reader): void {
  const extend = (path: Node | undefined): Steps => {
    const names =
      path?.text
        .split('::')
        .map((name) => name.trim())
        .filter(Boolean) ?? [];
    const steps = [...prefix, ...names].flatMap((name, index) =>
      name !== 'self' ? name : index === 0 ? 'mod self' : [],
    );
    for (let length = prefix.length + 1; length < steps.length; length++) reader.use(node, steps.slice(0, length));
    return steps.length > 0 ? steps : [UNKNOWN];
  };
  if (node.type === 'use_list') for (const part of node.parts) readUse(part, prefix, more, reader);
  else if (node.type === 'scoped_use_list' || node.type === 'use_wildcard') {
    const steps = extend(node.type === 'use_wildcard' ? node.parts[0] : node.get('path'));
    reader.use(node, steps);
    if (node.type === 'use_wildcard') reader.include(steps, node);
    else readUse(node.get('list')!, steps, more, reader);
  } else {
    const steps = extend(node.type === 'use_as_clause' ? node.get('path') : node);
    reader.alias(node, node.get('alias')?.text ?? steps.at(-1)!, steps, more);
  }
}

/** Reads the rest of a node in a scope where `Self` is this type. */
function withSelf(node: Node, self: Reference | undefined, reader: Reader, read: () => void): void {
  reader.within(reader.open('block'), () => {
    reader.provide('Self', node, 'alias', { target: self ?? reader.refer([UNKNOWN], node) });
    read();
  });
}

function readType(node: Node, reader: Reader): void {
  const [name, body, scope] = [node.get('name')!, node.get('body'), reader.scope];
  const isCase = node.type === 'enum_variant';
  const define = (): void => {
    const traits = traitsOf(node);
    const places = body?.type === 'ordered_field_declaration_list' ? body.all('type') : undefined;
    const parameters = places?.map((type) => ({ name: '', type: reader.typeOf(type) }));
    const read = (): void => {
      for (const bound of node.get('bounds')?.parts ?? []) reader.include(reader.stepsOf(bound), bound);
      for (const [index, { type }] of parameters?.entries() ?? [])
        reader.define(node, 'value', { name: `.${index}`, target: type });
      reader.visitChildren(node);
    };
    const demand = isCase && !traits.isConditional ? 'case' : undefined;
    reader.defineType(name, read, { scope, parameters, demand, isInterface: node.type === 'trait_item', ...traits });
  };
  if (isCase) define();
  else withSelf(node, reader.refer([name.text], node), reader, define);
}

function readImplementation(node: Node, reader: Reader): void {
  const [type, trait] = [reader.typeOf(node.get('type'))!, node.get('trait')];
  const members = reader.open('type', type.steps.at(-1));
  reader.outline.extensions.push({ type, members });
  withSelf(node, type, reader, () => {
    members.parent = reader.scope;
    reader.visit(node.get('type_parameters'));
    reader.within(members, () => reader.visitChildren(node));
    if (!trait) return;
    const steps = reader.stepsOf(trait);
    // What a type derefs to lends it its methods.
    const lender = steps.at(-1) === 'Deref' ? members.names.get('Target')?.[0]?.target?.steps : undefined;
    reader.include(lender ?? steps, trait, members);
    reader.provide('impl', node, 'type', { members });
    reader.use(trait, steps, { implementer: reader.refer(['impl'], node) });
    for (const method of node.get('body')?.all('function_item') ?? []) {
      const name = method.get('name')!;
      reader.use(name, [...steps, name.text], { override: members.names.get(name.text)?.[0] });
    }
  });
}

function readFunction(node: Node, reader: Reader): void {
  const declared = node.get('parameters')?.parts.filter(({ type }) => type.endsWith('parameter')) ?? [];
  const hasReceiver = /^[^:]*\bself\b/.test(declared[0]?.text ?? '');
  const { scope } = reader;
  reader.within(reader.open('block'), () => {
    reader.define(node.get('name')!, 'function', {
      scope,
      parameters: declared
        .slice(hasReceiver ? 1 : 0)
        .map((each) => ({ name: '', type: reader.typeOf(each.get('type')) })),
      target: reader.typeOf(node.get('return_type')),
      hasReceiver,
      isAsync: node.get('function_modifiers')?.has('async'),
      demand: node.type === 'function_signature_item' && scope.kind === 'type' ? 'method' : undefined,
      ...traitsOf(node),
    });
    if (hasReceiver) reader.provide('self', node, 'value', { target: reader.refer(['Self', CALL], node) });
    reader.visitChildren(node);
  });
}

function readAlias(node: Node, reader: Reader): void {
  const target = reader.typeOf(node.get('type'));
  const demand = node.type === 'associated_type' ? 'method' : undefined;
  // An alias of a library's type is still the repository's own name.
  reader.define(node.get('name')!, 'value', { target, demand, ...traitsOf(node) });
  reader.visitChildren(node);
}

function readConstant(node: Node, reader: Reader): void {
  const demand = reader.scope.kind === 'type' && !node.get('value') ? 'method' : undefined;
  reader.define(node.get('name')!, 'value', { target: reader.typeOf(node.get('type')), demand, ...traitsOf(node) });
  reader.visitChildren(node);
}

function readBinding(node: Node, value: Reference | undefined, reader: Reader): void {
  // The value first: it cannot see the names that it is bound to.
  reader.visit(node.get('value'));
  bind(node.get('pattern'), value, reader, node.get('value')?.end);
  reader.visitChildren(node);
}

function bind(pattern: Node | undefined, value: Reference | undefined, reader: Reader, offset = pattern?.start): void {
  if (!pattern || pattern.type.startsWith('scoped_')) return;
  const type = pattern.get('type');
  const inner = pattern.parts.filter((part) => part !== type);
  if (/^(identifier|shorthand_field_identifier)$/.test(pattern.type)) {
    if (!/^[A-Z]/.test(pattern.text)) reader.define(pattern, 'value', { target: value, offset });
    return;
  }
  if (pattern.type === 'struct_pattern') useFields(type!, inner, 'remaining_field_pattern', reader);
  const fieldOf = (name: string | number): Reference => reader.refer([...reader.stepsOf(type), `.${name}`], pattern);
  function valueOf(part: Node, index: number): Reference | undefined {
    if (/^(mut|ref|reference|field)_pattern$/.test(pattern!.type)) return value;
    if (!type || type.text === 'Err') return undefined;
    if (/^(Some|Ok)$/.test(type.text)) return value && { ...value, text: undefined, steps: [...value.steps, ITEM] };
    if (part.type === 'field_pattern') return fieldOf(part.get('name')?.text ?? '');
    const earlier = inner.slice(0, index);
    // A `_` is no node, so a place is counted in commas.
    const commasIn = (text: string): number => text.split(',').length - 1;
    const before = commasIn(pattern!.text.slice(0, part.start - pattern!.start));
    const place = earlier.reduce((count, { text }) => count - commasIn(text), before);
    return earlier.some(({ text }) => text === '..') ? undefined : fieldOf(place);
  }
  for (const [index, part] of inner.entries()) bind(part, valueOf(part, index), reader, offset);
}

function useFields(type: Node, fields: Node[], rest: string, reader: Reader): void {
  const steps = reader.stepsOf(type);
  const named = fields
    .filter((field) => field.type !== rest)
    .map((field) => field.get('field') ?? field.get('name') ?? field);
  for (const name of named)
    reader.use(name, [...steps, `.${name.text}`], { fate: name.field === 'field' ? 'needed' : undefined });
  if (named.length === fields.length)
    reader.use(type, steps, { gives: { demand: 'field', names: named.map(({ text }) => `.${text}`) } });
}

/** The paths that a pattern matches. One that is no path, such as `_`, may match any case. */
function casesOf(pattern: Node | undefined): (Node | undefined)[] {
  if (pattern?.type === 'or_pattern')
    return [...pattern.parts.flatMap(casesOf), ...(pattern.has('_') ? [undefined] : [])];
  return [pattern?.get('type') ?? pattern];
}
