import type { Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import type { Component } from './components/component.ts';
import { MarkdownError } from './errors.ts';
import { type Piece, textOf } from './interpret/output.ts';
import { COMPONENT_RULES } from './preflight/preflight.ts';
import { prepare } from './run.ts';

/** Renders a Markdown component with the given props. */
export type Presenter = (name: string, props: Record<string, unknown>) => Promise<Root>;

/**
 * Renders Markdown components to mdast, with no effect allowed. The structure is the author's alone: whatever was
 * interpolated arrives as the value of a `text` or `code` node, however much it looks like Markdown.
 *
 * @example
 * const present = createPresenter(loadComponents([projectFolder, defaultsFolder]));
 * const { children } = await present('Session.Message.Tool', { command: 'ls *' });
 */
export function createPresenter(components: Readonly<Record<string, Component>>): Presenter {
  const trees = new Map<string, Root>();
  return async (name, props) => {
    const program = components[name]?.program;
    if (!program) throw new MarkdownError('component', `There is no Markdown component <${name}>.`);
    const options = { components, allow: [], given: { props } };
    const { pieces } = await prepare(program, options, COMPONENT_RULES)();

    const { outline, texts } = outlineOf(pieces);
    if (trees.size >= MAX_CACHED) trees.clear();
    if (!trees.has(outline)) trees.set(outline, fromMarkdown(outline, { extensions: [WITHOUT_HTML] }));
    return fill(trees.get(outline)!, texts);
  };
}

const MAX_CACHED = 256;
const WITHOUT_HTML = { disable: { null: ['htmlFlow', 'htmlText', 'codeIndented'] } };

/** Noncharacters, which Unicode keeps out of interchanged text. Markdown reads them as it reads letters. */
const SLOT = /\uFDD0(\d+)\uFDD1/g;

/** The author's Markdown with a numbered slot for each text. Many entries share one outline, so it is parsed once. */
function outlineOf(pieces: readonly Piece[]): { outline: string; texts: string[] } {
  const texts: string[] = [];
  const parts = pieces.map((piece) =>
    piece.kind === 'markup' ? piece.text : `\uFDD0${texts.push(textOf([piece])) - 1}\uFDD1`,
  );
  return { outline: parts.join(''), texts };
}

function fill<Node extends Nodes>(node: Node, texts: string[]): Node {
  const fields = Object.entries(node).filter(([key]) => key !== 'position');
  const entries = fields.map(([key, value]) => {
    if (key === 'children') return [key, (value as Nodes[]).map((child) => fill(child, texts))];
    return [key, typeof value === 'string' ? value.replace(SLOT, (_slot, index) => texts[index] ?? '') : value];
  });
  return Object.fromEntries(entries);
}
