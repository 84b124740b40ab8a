// The tracer reads one module at a time, and loses a path that is exported or that leads to a folder above.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { AnyNode, Identifier } from 'acorn';
import { keyOf, textOf, toJavaScript } from '../../source.ts';
import type { Imports } from './imports.ts';
import type { PlacedModule } from './place-uses.ts';
import { calleeOf, exportListNames, isNamed, nameOf, parseEither, type Tree, treeOf } from './syntax.ts';

/** These give the same path in another form. */
const conversions = /^(fileURLToPath|pathToFileURL|normalize|realpathSync|String)$/;
const forms = /^(url|filename|href|pathname)$/;

/**
 * The paths that code builds from a module's place, there and in the modules that import them. Each goes as far as it is
 * written out, so `join(root, 'locales', name)` gives the folder.
 */
export function builtPaths({ file, code, uses }: PlacedModule, imports: Imports): string[] {
  const tree = treeOf(parseEither(code)!);
  return uses.spots.flatMap(({ start, end, member }) => {
    const node = tree.nodes.find((each) => each.start === start && each.end === end);
    if (!node || !/^(meta|dirname|filename)$/.test(member)) return [];
    return follower(file, tree, imports, []).value(node, member === 'dirname' ? dirname(file) : file);
  });
}

interface Follower {
  value(node: AnyNode, path: string): string[];
  /** `request` leads to a module that exports the path as `name`. */
  imported(request: string, name: string, path: string): string[];
}

/** `before` are the modules that the path has come through. */
function follower(file: string, tree: Tree, imports: Imports, before: string[]): Follower {
  const { program, nodes, parentOf, usesOf } = tree;
  const followed = new Set<AnyNode>();

  function value(node: AnyNode, path: string): string[] {
    const parent = parentOf(node);
    const onward = (next: string, isWhole: boolean = true): string[] => (isWhole ? value(parent, next) : [next]);
    if (parent.type === 'VariableDeclarator' && parent.id.type === 'Identifier') return variable(parent.id, path);
    if (parent.type === 'VariableDeclarator' && parent.id.type === 'ObjectPattern') {
      return parent.id.properties.flatMap((each) =>
        each.type === 'Property' && each.value.type === 'Identifier'
          ? variable(each.value, keyOf(each as AnyNode) === 'dirname' ? dirname(path) : path)
          : [],
      );
    }
    if (parent.type === 'ExportDefaultDeclaration') return exported('default', path);
    if (parent.type === 'MemberExpression' && keyOf(parent) === 'dirname') return onward(dirname(path));
    if (parent.type === 'MemberExpression') return onward(path, forms.test(keyOf(parent) ?? ''));

    const [first, ...others] = piecesOf(parent);
    if (first === node) {
      const { text, isWhole } = written(others);
      return onward(path + text, isWhole);
    }
    const [callee = '', all] = [calleeOf(parent), 'arguments' in parent ? parent.arguments : []];
    // Only a function that joins its arguments to the path, such as `fromRoot`, is called.
    if ('callee' in parent && parent.callee === node) return [join(path, written(all, '/').text)];
    if (callee === 'URL' && all[1] === node) {
      const { text, isWhole } = written([all[0]!]);
      const next = pathOfUrl(text || '.', path);
      return next === undefined ? [] : onward(next, isWhole);
    }
    if (all[0] !== node) return [path];
    if (callee === 'dirname') return onward(dirname(path));
    if (conversions.test(callee) || callee === 'URL') return onward(path);
    const { text, isWhole } = written(all.slice(1), '/');
    if (callee === 'join' || callee === 'resolve') {
      const joiner = written(all.slice(1, -1)).isWhole && functionOfParameter(all.at(-1)!);
      return joiner ? variable(joiner, join(path, text)) : onward(join(path, text), isWhole);
    }
    // A function of the author's may join its arguments too.
    return [path, ...(/\w/.test(text) ? [join(path === file ? dirname(file) : path, text)] : [])];
  }

  /** The text with which these start. If one is not written out, that is cut after its last whole name. */
  function written(parts: AnyNode[], separator: string = ''): { text: string; isWhole: boolean } {
    let text = '';
    for (const part of parts) {
      text += separator;
      for (const piece of piecesOf(part)) {
        const next = piece.type === 'TemplateElement' ? piece.value.raw : (textOf(piece) ?? constantOf(piece));
        if (next === undefined) return { text: text.replace(/[^/]*$/, ''), isWhole: false };
        text += next;
      }
    }
    return { text, isWhole: true };
  }

  /** The name of the function whose only parameter this is. */
  function functionOfParameter(argument: AnyNode): Identifier | undefined {
    const inner = (node: AnyNode): AnyNode =>
      node.type === 'SpreadElement' || node.type === 'RestElement' ? node.argument : node;
    const owner = nodes.find((node) => {
      const parameter = 'params' in node && node.params.length === 1 && inner(node.params[0]!);
      return parameter && parameter.type === 'Identifier' && usesOf(parameter).includes(inner(argument));
    });
    const named = owner?.type === 'FunctionDeclaration' ? owner : owner && parentOf(owner);
    if (!named || parentOf(named).type === 'ExportDefaultDeclaration') return undefined;
    return 'id' in named && named.id?.type === 'Identifier' ? named.id : undefined;
  }

  function constantOf(use: AnyNode): string | undefined {
    for (const node of nodes) {
      if (node.type !== 'VariableDeclarator' || node.id.type !== 'Identifier' || !isNamed(use, node.id.name)) continue;
      if (node.init && usesOf(node.id).includes(use)) return textOf(node.init);
    }
    return undefined;
  }

  function variable(id: Identifier, path: string): string[] {
    if (followed.has(id)) return [path];
    followed.add(id);
    const names = [...(isInExport(id) ? [id.name] : []), ...exportListNames(program, id.name)];
    const paths = [...usesOf(id).flatMap((use) => value(use, path)), ...names.flatMap((name) => exported(name, path))];
    followed.delete(id);
    return paths;
  }

  function isInExport(id: Identifier): boolean {
    const declaration = parentOf(id).type === 'FunctionDeclaration' ? parentOf(id) : parentOf(parentOf(id));
    return parentOf(declaration).type === 'ExportNamedDeclaration';
  }

  function exported(name: string, path: string): string[] {
    const importers = [...imports].flatMap(([issuer, requests]) =>
      [...requests].filter(([, target]) => target === file).map(([request]) => ({ issuer, request })),
    );
    return importers.flatMap(({ issuer, request }) => {
      const other = before.includes(issuer) ? undefined : readTree(issuer);
      return other ? follower(issuer, other, imports, [...before, file]).imported(request, name, path) : [path];
    });
  }

  function imported(request: string, name: string, path: string): string[] {
    const statements = program.body.filter((node) => 'source' in node && node.source?.value === request);
    if (statements.length === 0) return [path];
    return statements.flatMap((node) => {
      if (node.type === 'ExportAllDeclaration' && !node.exported) return exported(name, path);
      if (!('specifiers' in node)) return [path];
      return node.specifiers.flatMap((each) => {
        if (each.type === 'ImportSpecifier') return nameOf(each.imported) === name ? variable(each.local, path) : [];
        if (each.type === 'ExportSpecifier')
          return nameOf(each.local) === name ? exported(nameOf(each.exported), path) : [];
        if (each.type === 'ImportDefaultSpecifier') return name === 'default' ? variable(each.local, path) : [];
        return usesOf(each.local).flatMap((use) => {
          const key = keyOf(parentOf(use));
          return key === name ? value(parentOf(use), path) : key ? [] : [path];
        });
      });
    });
  }

  return { value, imported };
}

function pathOfUrl(url: string, base: string): string | undefined {
  try {
    return fileURLToPath(new URL(url, pathToFileURL(base)));
  } catch {
    return undefined; // It names no file.
  }
}

/** What a template or a sum joins, in order. */
function piecesOf(node: AnyNode): AnyNode[] {
  if (node.type === 'BinaryExpression' && node.operator === '+') return [node.left, node.right];
  if (node.type !== 'TemplateLiteral') return [node];
  const texts = node.quasis.filter(({ value }) => value.raw !== '');
  return [...texts, ...node.expressions].sort((a, b) => a.start - b.start);
}

/** Nothing for a module that is not code on disk, such as a route in Markdown. */
function readTree(file: string): Tree | undefined {
  try {
    const program = parseEither(toJavaScript(readFileSync(file, 'utf8'), file, 'es6'));
    return program && treeOf(program);
  } catch {
    return undefined;
  }
}
