import { MAX_NESTING, tooDeep } from '../budgets.ts';
import { MarkdownError } from '../errors.ts';
import type { Source } from './source.ts';
import type { Leaf, Span, Tag } from './tokens.ts';

/** An element from its opening tag to its closing one. `inner` is what lies between them. */
export interface Branch extends Span {
  kind: 'element';
  tag: Tag;
  inner?: Span;
  children: Item[];
}

export type Item = Branch | Leaf;

/** Pairs each closing tag with its opening one. */
export function buildTree(tokens: (Tag | Leaf)[], { at }: Source): Item[] {
  const top: Item[] = [];
  const open: Branch[] = [];

  for (const token of tokens) {
    const parent = open.at(-1);
    const siblings = parent?.children ?? top;
    if (token.kind !== 'tag') {
      siblings.push(token);
    } else if (token.form !== 'closing') {
      const branch: Branch = { kind: 'element', tag: token, children: [], start: token.start, end: token.end };
      siblings.push(branch);
      if (token.form === 'opening' && open.push(branch) > MAX_NESTING) throw tooDeep(at(token.start));
    } else if (parent?.tag.name === token.name) {
      parent.inner = { start: parent.tag.end, end: token.start };
      parent.end = token.end;
      open.pop();
    } else if (!open.some(({ tag }) => tag.name === token.name)) {
      const reason = `</${token.name}> closes nothing. Remove it, or open <${token.name}> before it.`;
      throw new MarkdownError('syntax', reason, at(token.start));
    } else {
      break;
    }
  }

  const unclosed = open.at(-1)?.tag;
  if (!unclosed) return top;
  const remedy = `End it with </${unclosed.name}> or "/>". If it is meant as text, write \\< or put it in backticks.`;
  throw new MarkdownError('syntax', `<${unclosed.name}> is never closed. ${remedy}`, at(unclosed.start));
}
