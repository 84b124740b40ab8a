import grammar from 'tree-sitter-python/tree-sitter-python.wasm?gzip';
import { type Files, firstFile, foldersAbove, join } from '../files.ts';
import {
  CALL,
  type Definition,
  ITEM,
  LIST,
  moduleStep,
  type Parameter,
  type Reference,
  type Scope,
  UNKNOWN,
} from '../outline/model.ts';
import type { Reader } from '../outline/reader.ts';
import type { Node } from '../outline/syntax.ts';
import type { Language } from './language.ts';

export const python: Language = {
  grammar: () => grammar,
  names: /^identifier$/,
  members: { attribute: ['object', 'attribute'] },
  calls: { call: 'function' },
  blocks: /^(\w+_comprehension|generator_expression)$/,
  wrappers: /^(parenthesized_expression|await|type)$/,
  generics: {
    lists: /^([lL]ist|[sS]et|Sequence|Iterable|Iterator)$/,
    pointers: /^(Optional|Annotated|Final|ClassVar)$/,
  },
  listMethods: { item: /^pop$/, same: /^copy$/ },
  steps: {
    generic_type: (node, reader) => reader.genericSteps(node.parts[0], node.parts[1]?.parts[0]),
    subscript(node, reader) {
      const isType =
        /^(type|argument_list)$/.test(node.parent!.type) && /^[A-Z]|\.[A-Z]\w*$/.test(node.get('value')!.text);
      if (isType) return reader.genericSteps(node.get('value'), node.get('subscript'));
      return [...reader.stepsOf(node.get('value')), ...(node.get('subscript')?.type === 'slice' ? [] : [ITEM])];
    },
    binary_operator: (node, reader) =>
      node.get('right')?.type === 'none' ? reader.stepsOf(node.get('left')) : [UNKNOWN],
    string: ({ text, parent }) =>
      parent?.type === 'type' && /^.[\w.]+.$/.test(text) ? text.slice(1, -1).split('.') : ['str'],
    list: (node, reader) => [...reader.stepsOf(node.parts[0]), LIST],
    dictionary: () => ['dict'],
  },
  readers: {
    import_statement(node, reader) {
      for (const each of node.all('name')) {
        const [name, alias] = [(each.get('name') ?? each).text, each.get('alias')?.text];
        const first = name.split('.')[0]!;
        reader.define(each, 'alias', {
          name: alias ?? first,
          target: reader.refer([moduleStep(alias ? name : first)], each),
        });
        if (!isGuarded(node)) reader.use(each, [moduleStep(name)]);
      }
    },
    import_from_statement(node, reader) {
      const module = moduleStep(node.get('module_name')!.text);
      if (!isGuarded(node)) reader.use(node, [module]);
      if (node.get('wildcard_import')) reader.include([module], node);
      for (const each of node.all('name')) {
        const steps = [module, (each.get('name') ?? each).text];
        reader.define(each, 'alias', { name: each.get('alias')?.text ?? steps[1], target: reader.refer(steps, each) });
        if (!isGuarded(node)) reader.use(each, steps);
      }
    },
    class_definition: readClass,
    function_definition: readFunction,
    lambda: readFunction,
    assignment(node, reader) {
      bind(node.get('left'), reader, reader.valueOf(node.get('type'), node.get('right')));
      reader.visitChildren(node);
    },
    for_statement: readLoop,
    for_in_clause: readLoop,
    named_expression(node, reader) {
      bind(node.get('name'), reader, reader.valueOf(undefined, node.get('value')));
      reader.visitChildren(node);
    },
    as_pattern_target: (node, reader) => bind(node.parts[0], reader),
    case_pattern(node, reader) {
      for (const name of node.find(/^dotted_name$/)) if (/^[a-z_]\w*$/.test(name.text)) reader.define(name, 'value');
    },
    type_alias_statement(node, reader) {
      bind(node.find(/^identifier$/)[0], reader);
      reader.visitChildren(node);
    },
    global_statement(node, reader) {
      for (const name of node.parts) reader.define(name, 'value', { scope: reader.outline.exports });
    },
    keyword_argument: (node, reader) => reader.visit(node.get('value')),
    call(node, reader) {
      // It stands for the base classes, and runs none of their constructors.
      if (node.get('function')!.text === 'super') return reader.visit(node.get('arguments'));
      const patched = /(^|\.)patch$/.test(node.get('function')!.text) && node.get('arguments')?.parts[0];
      const [, module, name] = (patched && /^['"]([\w.]+)\.(\w+)['"]$/.exec(patched.text)) || [];
      if (patched && name && !node.text.includes('create=')) reader.use(patched, [moduleStep(module!), name]);
      reader.visitPlainly(node);
    },
  },
  locate,
  moduleNamed: (name, within) => within && (within.endsWith('.') ? within + name : `${within}.${name}`),
  builtIn:
    /^(__\w+__|abs|all|any|bool|bytes|callable|chr|dict|filter|float|format|hash|id|input|int|iter|len|list|map|max|min|next|object|open|print|range|round|set|sorted|str|sum|super|tuple|type|zip|(Timeout|Connection|FileNotFound|Permission|ModuleNotFound)Error)$/,
  universal: /^__\w+__$/,
  constructorName: '__init__',
  passesReceiver: true,
};

/** An import under `try` has another one to fall back on. */
function isGuarded({ parent }: Node): boolean {
  return parent?.parent?.type === 'try_statement' && /except\b.*(Import|ModuleNotFound)Error/.test(parent.parent.text);
}

function decoratorsOf({ parent }: Node): string {
  return (parent?.all('decorator') ?? []).map(({ text }) => text).join(' ');
}

function readLoop(node: Node, reader: Reader): void {
  bind(node.get('left'), reader, reader.refer([...reader.stepsOf(node.get('right')), ITEM], node));
  reader.visitChildren(node);
}

function bind(node: Node | undefined, reader: Reader, target?: Reference): void {
  if (node?.type === 'identifier')
    reader.define(node, 'value', {
      target,
      offset: node.parent!.type === 'assignment' ? node.parent!.end : node.start,
    });
  else if (node?.type === 'attribute' && /^(self|cls)$/.test(node.get('object')!.text)) {
    let scope: Scope | undefined = reader.scope;
    while (scope && scope.kind !== 'type') scope = scope.parent;
    if (scope) reader.define(node.get('attribute')!, 'value', { scope, target });
    reader.skip(node);
  } else if (node && /pattern|tuple|list/.test(node.type)) for (const part of node.parts) bind(part, reader);
}

function readClass(node: Node, reader: Reader): void {
  const [name, body] = [node.get('name')!, node.get('body')];
  const bases = node.get('superclasses')?.parts.filter(({ type }) => type !== 'keyword_argument') ?? [];
  const type = reader.defineType(name, (own) => {
    for (const base of bases) reader.include(reader.stepsOf(base), base);
    reader.visitChildren(body);
    const isRecord =
      /dataclass|attrs?\.|define|frozen/.test(decoratorsOf(node)) ||
      bases.some(({ text }) => /NamedTuple$|BaseModel$/.test(text));
    if (isRecord && !own.members!.names.has('__init__'))
      reader.define(name, 'function', { name: '__init__', parameters: fieldsOf(body) });
  });
  // Only an instance needs all abstract methods, but a class with none of its own is meant to have instances.
  const isAbstract =
    [...type.members!.names.values()].flat().some(({ demand }) => demand) ||
    /\b(ABC|ABCMeta|Protocol)\b/.test(node.get('superclasses')?.text ?? '');
  for (const base of isAbstract ? [] : bases)
    reader.use(base, reader.stepsOf(base), { implementer: reader.refer([name.text], node) });
  reader.visit(node.get('superclasses'));
}

function fieldsOf(body: Node | undefined): Parameter[] {
  const fields = (body?.parts ?? []).flatMap((statement) => statement.all('assignment'));
  return fields.flatMap((field) => {
    const [type, value] = [field.get('type')?.text, field.get('right')?.text];
    if (!type || /ClassVar|KW_ONLY/.test(type) || value?.includes('init=False')) return [];
    const isOptional = value !== undefined && !/^(\w+\.)?field\((?![^]*(default|factory))/.test(value);
    return { name: field.get('left')!.text, isOptional };
  });
}

function readFunction(node: Node, reader: Reader): void {
  const [name, decorators, { owner, kind }] = [node.get('name'), decoratorsOf(node), reader.scope];
  const declared = (node.get('parameters')?.parts ?? []).filter(({ type }) => type !== 'positional_separator');
  const takesSelf =
    name !== undefined && kind === 'type' && !decorators.includes('staticmethod') && !declared[0]?.text.startsWith('*');
  const isOfClass = decorators.includes('classmethod') || name?.text === '__new__';
  const target = reader.typeOf(node.get('return_type'));

  if (name && /property|\.setter/.test(decorators)) reader.define(name, 'value', { target });
  else if (name) {
    const more: Partial<Definition> = {
      // A decorator of unknown make may supply arguments, or make the function something else.
      parameters: /patch|inject|fixture|click\.|\.command|pass_|provide|with_/.test(decorators)
        ? undefined
        : parametersOf(declared.slice(takesSelf ? 1 : 0)),
      hasReceiver: takesSelf && !isOfClass,
      isAsync: node.has('async') && !/\byield\b/.test(node.text),
      isOverride: decorators.includes('override') || node.text.includes(`super().${name.text}(`),
      demand: decorators.includes('abstractmethod') ? 'method' : undefined,
    };
    reader.define(name, 'function', { target, ...more });
    if (name.text === '__getattr__') reader.include([UNKNOWN, name.text], node);
  }

  const outer = reader.scope;
  const types = declared.map((each) => reader.typeOf(each.get('type')));
  for (const each of declared) for (const field of ['type', 'value']) reader.visit(each.get(field));
  const self = reader.refer(isOfClass ? [owner!] : [owner!, CALL], node);
  reader.within(reader.open('block'), () => {
    for (const [index, each] of declared.entries()) {
      const own = each.find(/^identifier$/)[0];
      if (own)
        reader.define(own, 'value', {
          target: takesSelf && index === 0 ? self : each.text.startsWith('*') ? undefined : types[index],
        });
    }
    if (takesSelf)
      reader.provide('super', node, 'type', { members: { ...reader.open('type'), includes: outer.includes } });
    reader.visitChildren(node);
  });
}

function parametersOf(declared: Node[]): Parameter[] {
  const star = declared.findIndex(({ text }) => text.startsWith('*'));
  return declared.flatMap((node, index): Parameter[] => {
    const name = node.find(/^identifier$/)[0]?.text;
    if (!name) return [];
    if (node.text.startsWith('*'))
      return [{ name, takes: node.text.startsWith('**') ? 'other names' : 'other places' }];
    return [
      { name, isOptional: node.get('value') !== undefined, takes: star >= 0 && index > star ? 'name' : undefined },
    ];
  });
}

async function locate(specifier: string, from: string, files: Files): Promise<string[] | undefined> {
  const dots = /^\.*/.exec(specifier)![0].length;
  const inner = specifier.slice(dots).replaceAll('.', '/');
  const roots = dots > 0 ? foldersAbove(from).slice(dots - 1, dots) : await rootsFor(inner, from, files);
  const places = roots.map((root) => join(root, inner));
  const file = await firstFile(
    places.flatMap((place) => [join(place, '__init__.py'), ...(inner ? [`${place}.py`, `${place}.pyx`] : [])]),
    files,
  );
  if (file) return [file];
  // A package needs no `__init__.py`.
  for (const place of places)
    if ((await files.list(place)).some((path) => !/\.(?!py$)\w+$|__pycache__$/.test(path))) return [];
  return undefined;
}

/** The folders that may be on `sys.path`: those above the importer or a changed file of that package, if they are no package. */
async function rootsFor(inner: string, from: string, files: Files): Promise<string[]> {
  const top = inner.split('/')[0]!;
  const elsewhere = files.changed.flatMap((path) =>
    foldersAbove(path).filter((folder) => path.startsWith(`${join(folder, top)}/`)),
  );
  const roots = [...foldersAbove(from), 'src'];
  for (const folder of new Set(elsewhere))
    if (await firstFile([join(folder, top, '__init__.py')], files)) roots.push(folder);
  const open: string[] = [];
  for (const root of new Set(roots))
    if (root === '' || !(await firstFile([join(root, '__init__.py')], files))) open.push(root);
  return open;
}
