import { MAX_SOURCE, overBudget } from '../budgets.ts';
import { locate, MarkdownError } from '../errors.ts';
import type { Program } from '../program.ts';
import { parseFrontmatter } from './frontmatter.ts';
import { layOut } from './layout.ts';
import { createSource } from './source.ts';
import { tokenize } from './tokens.ts';
import { buildTree } from './tree.ts';

/**
 * Parses a document into a program, or throws a `MarkdownError` with line, column and remedy. `file` names it in errors.
 *
 * @example
 * const program = parse('Hello, {args.name}.', 'hello.md');
 */
export function parse(text: string, file?: string): Program {
  try {
    if (text.length > MAX_SOURCE) throw overBudget('The document', MAX_SOURCE, 'characters', { line: 1, column: 1 });
    const source = createSource(text);
    const { end: start, ...frontmatter } = parseFrontmatter(source);
    const tree = buildTree(tokenize(source, start), source);
    const body = layOut(tree, { start, end: source.text.length }, 0, source);
    return { ...(file && { file }), ...frontmatter, body };
  } catch (error) {
    throw error instanceof MarkdownError ? locate(error, { file }) : error;
  }
}
