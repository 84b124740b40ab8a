import { moduleStep, type Scope, type Steps, UNKNOWN } from '../outline/model.ts';
import type { Reader } from '../outline/reader.ts';
import type { Node } from '../outline/syntax.ts';
import type { Language } from './language.ts';
import { parametersOf } from './typescript-parameters.ts';

/** A Svelte or Vue file with all but its scripts blanked out. */
export function scriptsOf(text: string): string {
  const parts = text.split(/(<script\b(?:"[^"]*"|[^>"])*>)([^]*?)(?=<\/script>)/);
  return parts.map((part, index) => (index % 3 === 2 ? part : `;${part.replace(/[^\n]/g, '')}`)).join('');
}

/** The module of `require('...')`, `import('...')` or `await import('...')`. */
export function loadedBy(node: Node | undefined): Steps | undefined {
  if (node?.type === 'await_expression' || node?.type === 'member_expression') return loadedBy(node.parts[0]);
  const specifier = node?.type === 'call_expression' ? node.get('arguments')?.parts[0] : undefined;
  return specifier?.type === 'string' && /^(require|import)$/.test(node!.parts[0]!.text)
    ? moduleOf(specifier)
    : undefined;
}

function moduleOf(source: Node): Steps {
  return [moduleStep(source.text.slice(1, -1))];
}

/** Reads what a file imports and exports, as an ES module, in CommonJS and in JSDoc. */
export const moduleReaders: Language['readers'] = {
  program(node, reader) {
    reader.scope = { ...reader.open('module'), parent: undefined };
    if (/\.(svelte|vue)$/.test(reader.path))
      reader.define(node, 'value', { name: 'default', scope: reader.outline.exports, isConditional: true });
    reader.visitChildren(node);
  },
  import_statement(node, reader) {
    const source = node.get('source') ?? node.get('import_require_clause')?.get('source');
    if (!source) return;
    const module = moduleOf(source);
    reader.use(source, module);
    const take = (name: Node, steps: Steps): void => {
      reader.define(name, 'alias', { target: reader.refer(steps, name) });
      reader.use(name, steps, { importedAs: name.text });
    };
    const clause = node.get('import_clause');
    if (clause?.get('identifier')) take(clause.get('identifier')!, [...module, 'default']);
    const whole = (clause?.get('namespace_import') ?? node.get('import_require_clause'))?.get('identifier');
    if (whole) take(whole, module);
    for (const each of clause?.find(/^import_specifier$/) ?? [])
      take(each.get('alias') ?? each.get('name')!, [...module, each.get('name')!.text]);
  },
  export_statement: readExport,
  assignment_expression(node, reader) {
    const [left, right] = [node.get('left')!, node.get('right')!];
    const [isExport, name] = /^(?:module\.)?exports(?:\.([\w$]+))?$/.exec(left.text) ?? [];
    const scope = reader.outline.exports;
    if (isExport) {
      exportValue(right, name ?? 'default', reader);
      if (!name) reader.include(reader.stepsOf(right), right, scope);
    } else if (left.get('object')?.type === 'this' && /\.[cm]?jsx?$/.test(reader.path)) {
      let type: Scope | undefined = reader.scope;
      while (type && type.kind !== 'type') type = type.parent;
      if (type)
        reader.define(left.get('property') ?? left, 'value', { scope: type, target: reader.valueOf(undefined, right) });
    }
    reader.visitChildren(node);
  },
  comment(node, reader) {
    if (!node.text.startsWith('/**')) return;
    const lineAt = (index: number): number[] => [node.line + node.text.slice(0, index).split('\n').length - 1];
    const use = (steps: Steps, index: number): void => reader.use(node, steps, { lines: lineAt(index), column: 0 });
    for (const { 1: specifier, 2: name, index } of node.text.matchAll(
      /\{[^{}\n]*?\bimport\(['"]([^'"]+)['"]\)(?:\.([\w$]+))?/g,
    )) {
      use([moduleStep(specifier!)], index);
      if (name) use([moduleStep(specifier!), name], index);
    }
    for (const { 1: names, 2: specifier, index } of node.text.matchAll(
      /@import\s*\{([^}]*)\}\s*from\s*['"]([^'"]+)/g,
    )) {
      use([moduleStep(specifier!)], index);
      for (const [, name] of names!.matchAll(/([\w$]+)(?:\s+as\s+[\w$]+)?/g))
        use([moduleStep(specifier!), name!], index);
    }
    if (!/\.[cm]?jsx?$/.test(reader.path)) return;
    for (const { 1: name, index } of node.text.matchAll(/@(?:typedef\s*(?:\{[^@]*\})?|callback)\s+([\w$]+)/g))
      reader.define(node, 'value', { name, scope: reader.outline.exports, line: lineAt(index)[0] });
  },
};

function readExport(node: Node, reader: Reader): void {
  // A namespace's members are all taken as exported.
  if (reader.scope.parent) return reader.visitChildren(node);
  const scope = reader.outline.exports;
  const source = node.get('source');
  const module = source ? moduleOf(source) : [];
  if (source) reader.use(source, module);
  const whole = node.get('namespace_export')?.parts[0];
  if (whole) return reader.alias(whole, whole.text, module, { scope });
  if (node.has('*')) return reader.include(module, node, scope);
  const clause = node.get('export_clause');
  for (const each of clause?.parts ?? []) {
    const name = each.get('name') ?? each;
    reader.alias(name, (each.get('alias') ?? name).text, [...module, name.text], { scope });
  }
  if (clause) return;

  const { definitions } = reader.outline;
  const known = definitions.length;
  reader.visitChildren(node);
  const declared = new Set(definitions.slice(known).flatMap((each) => (each.scope === reader.scope ? each.name : [])));
  for (const name of declared) {
    const target = reader.refer([name], node);
    reader.define(node, 'alias', { name: node.has('default') ? 'default' : name, scope, target, isConditional: true });
  }
  const value = node.get('value') ?? (node.has('=') ? node.parts[0] : undefined);
  if (value && declared.size === 0) exportValue(value, 'default', reader);
  if (value && node.has('=')) reader.include(reader.stepsOf(value), value, scope);
}

function exportValue(value: Node, name: string, reader: Reader): void {
  const scope = reader.outline.exports;
  const steps = reader.stepsOf(value);
  const isAlias = value.type === 'identifier' && steps[0] !== UNKNOWN;
  const parameters = /function/.test(value.type) ? parametersOf(value, reader) : undefined;
  reader.define(value, isAlias ? 'alias' : 'value', {
    name,
    scope,
    parameters,
    target: reader.refer(steps, value),
    isConditional: true,
  });
}
