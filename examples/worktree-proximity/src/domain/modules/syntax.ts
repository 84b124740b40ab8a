import { parse, type ParserPlugin } from '@babel/parser';
import type { Node, Program } from '@babel/types';

/** Undefined for text that does not parse, as a file halfway through a series of edits may not. */
export function parseModule(path: string, text: string): Program | undefined {
  const plugins: ParserPlugin[] = ['decorators-legacy'];
  if (/\.[cm]?tsx?$/.test(path)) plugins.push(['typescript', { dts: /\.d\.[cm]?ts$/.test(path) }]);
  // In a `.ts` file `<T>value` is a cast.
  if (!/\.[cm]?ts$/.test(path)) plugins.push('jsx');
  try {
    return parse(text, { sourceType: 'module', errorRecovery: true, attachComment: false, plugins }).program;
  } catch {
    return undefined;
  }
}

export function walk(node: Node, visit: (node: Node, parent: Node) => void): void {
  for (const child of Object.values(node).flat()) {
    if (typeof child?.type !== 'string') continue;
    visit(child, node);
    walk(child, visit);
  }
}

/** The name that an identifier or a quoted key spells. */
export function nameOf(node: Node | null | undefined): string | undefined {
  if (node?.type === 'Identifier' || node?.type === 'JSXIdentifier') return node.name;
  return node?.type === 'StringLiteral' ? node.value : undefined;
}
