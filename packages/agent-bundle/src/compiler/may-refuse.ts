// Goes by names and not by calls, so it may find too much, but never too little.
import { readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { AnyNode } from 'acorn';
import { findNodeAt } from 'acorn-walk';
import type { Sources } from './discover.ts';
import { analysis, authorsModules, isInstalled, keyOf } from './source.ts';

/** Whether a route may return `<Agent.Deny>` or `<Agent.Ask>`. `bundled` is every file that the project's bundle read. */
export function mayRefuse(root: string, route: string, sources: Sources, bundled: string[]): boolean {
  const others = sources.events.filter(({ file }) => file !== route).map(({ file }) => join(root, file));
  const shared = authorsModules(bundled).filter((file) => !others.includes(file));
  const own = shared.filter((file) => !isInstalled(file)).map((file) => readFileSync(file, 'utf8'));
  // Another route's refusal is its own, unless something imports that route.
  const isImported = (file: string): boolean => {
    const { name, base } = parse(file);
    return own.some((source) => [name, base, `${name}.js`].some((end) => /['"]/.test(after(source, `/${end}`))));
  };
  return [...shared, ...others.filter(isImported)].some((file) => file.endsWith('.md') || namesRefusal(file));
}

/** The character that follows each mention of `text`. */
function after(source: string, text: string): string {
  return source
    .split(text)
    .slice(1)
    .map((rest) => rest[0])
    .join('');
}

const namesRefusal = analysis(
  /\b(Deny|Ask)\b|\bAgent\[/,
  (program) => !program || findNodeAt(program, undefined, undefined, (_type, node) => isRefusal(node)) !== undefined,
);

function isRefusal(node: AnyNode): boolean {
  if (node.type === 'ObjectPattern') return node.properties.some(isRefusal);
  const isOfAgent = node.type === 'MemberExpression' && 'name' in node.object && node.object.name === 'Agent';
  return /^(Deny|Ask)$/.test(keyOf(node) ?? (isOfAgent ? 'Deny' : ''));
}
