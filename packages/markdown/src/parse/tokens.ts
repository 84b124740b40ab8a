import type * as estree from 'estree';
import { postprocess, preprocess } from 'micromark';
import type { Event, Token as MicromarkToken } from 'micromark-util-types';
import { parseEntities } from 'parse-entities';
import { tooDeep } from '../budgets.ts';
import { MarkdownError } from '../errors.ts';
import type { Attribute, Expression } from '../program.ts';
import { toExpression } from './expression.ts';
import type { Source } from './source.ts';
import { createSyntax } from './syntax.ts';

export interface Span {
  start: number;
  end: number;
}

export interface Tag extends Span {
  kind: 'tag';
  name: string;
  form: 'opening' | 'closing' | 'self-closing';
  attributes: Map<string, Attribute>;
}

/** An interpolation without a value is a comment. An escape is the backslash of `\{`, `\}` or `\<`. */
export type Leaf = Span & ({ kind: 'interpolation'; value?: Expression } | { kind: 'heading' | 'escape' });

/** The marks of lists and quotes, where they stand before a fence. */
const BEFORE_FENCE = /^(?:[ \t]*(?:>|[-*+] |\d+[.)] )){1,8}(?=[ \t]*(?:```|~~~))/gm;

/** How a tag, a comment, an expression or an escape that matters begins. */
const MAY_BE_LIVE = /<(\/?[A-Z]|!--)|\{|\\[}<]/;

/**
 * Finds what is live in the body, in source order. Tags come singly, not as MDX's tree, which would refuse an element
 * that opens inside one paragraph and closes in another.
 */
export function tokenize(source: Source, bodyStart: number): (Tag | Leaf)[] {
  const { text, at } = source;
  const tokens: (Tag | Leaf)[] = [];
  let tag!: Tag;
  let attribute!: Attribute;

  for (const token of scan(source, bodyStart)) {
    const [start, end] = [token.start.offset, token.end.offset];
    const refuse = (reason: string): never => {
      throw new MarkdownError('syntax', reason, at(start));
    };
    switch (token.type.replace(/^mdx(Jsx)?(Flow|Text)/, '')) {
      case 'Tag':
        tag = { kind: 'tag', name: '', form: 'opening', attributes: new Map(), start, end };
        break;
      case 'TagName':
        tag.name = text.slice(start, end).trim();
        if (/^[A-Z]/.test(tag.name)) tokens.push(tag);
        break;
      case 'TagClosingMarker':
        tag.form = 'closing';
        break;
      case 'TagSelfClosingMarker':
        tag.form = 'self-closing';
        break;
      case 'TagAttributeName': {
        const name = text.slice(start, end).trim();
        if (tag.attributes.has(name)) refuse(`"${name}" is given twice. Remove one.`);
        tag.attributes.set(name, (attribute = { value: { kind: 'literal', value: true }, at: at(start) }));
        break;
      }
      case 'TagAttributeValueLiteral':
        attribute.quoted = true;
        attribute.value = {
          kind: 'literal',
          value: parseEntities(text.slice(start + 1, end - 1), { nonTerminated: false }),
        };
        break;
      case 'TagAttributeValueExpression':
        attribute.value = expressionOf(token, source) ?? refuse('Put a value between the braces.');
        // A document's values are all JSON, so this one place has a stand-in that no agent outlasts.
        if (tag.name === 'Agent.Continue' && attribute.value.kind === 'name' && attribute.value.name === 'Infinity') {
          attribute.value = { kind: 'literal', value: Number.MAX_SAFE_INTEGER };
        }
        break;
      case 'TagExpressionAttribute':
        refuse('Attributes cannot be spread. Name each one.');
        break;
      case 'Expression':
        tokens.push({ kind: 'interpolation', value: expressionOf(token, source), start, end });
        break;
      case 'atxHeadingText':
        tokens.push({ kind: 'heading', start: end, end });
        break;
      case 'characterEscape':
        if ('{}<'.includes(text[end - 1]!)) tokens.push({ kind: 'escape', start, end: start + 1 });
        break;
      case 'codeFencedFenceInfo':
      case 'codeFencedFenceMeta':
        if (/(^|\s)(exec|eval)(\s|=|$)/.test(text.slice(start, end))) {
          refuse('A fence cannot be executed. Remove "exec" or "eval" to show it as code.');
        }
    }
  }
  return tokens.sort((a, b) => a.start - b.start || a.end - b.end);
}

function scan(source: Source, bodyStart: number): MicromarkToken[] {
  // Blanking what the parser should not see keeps every offset true.
  const blank = (part: string): string => part.replace(/[^\n]/g, ' ');
  const text = blank(source.text.slice(0, bodyStart)) + source.text.slice(bodyStart).replace(BEFORE_FENCE, blank);
  const { parser, inComment, lastOpening } = createSyntax({ ...source, text });
  let events: Event[];
  try {
    const chunks = preprocess()(text, undefined, true);
    events = postprocess(withoutPlainText(parser.flow().write(chunks), text));
  } catch (error) {
    throw explain(error, source, lastOpening());
  }
  return events.filter(([edge, token]) => edge === 'enter' && !inComment(token.start.offset)).map(([, token]) => token);
}

/** Reading a paragraph's text costs a tokenizer of its own, which is wasted on one where nothing can be live. */
function withoutPlainText(events: Event[], text: string): Event[] {
  let isPlain = false;
  return events.filter(([edge, { type, start, end }]) => {
    if (edge === 'enter' && (type === 'paragraph' || type === 'atxHeadingText')) {
      isPlain = !MAY_BE_LIVE.test(text.slice(start.offset, end.offset));
    }
    return !(isPlain && type === 'chunkText');
  });
}

function expressionOf(token: MicromarkToken, source: Source): Expression | undefined {
  const [statement] = (token as { estree?: estree.Program }).estree?.body ?? [];
  return statement && toExpression((statement as estree.ExpressionStatement).expression, source);
}

interface MdxError extends Error {
  ruleId?: string;
  place?: { offset?: number };
}

function explain(thrown: unknown, { text, at }: Source, opening: number): MarkdownError {
  if (thrown instanceof MarkdownError) return thrown;
  const { message, cause, ruleId, place } = thrown as MdxError;
  if (thrown instanceof RangeError || /stack space/.test(String(cause))) return tooDeep(at(opening));

  const offset = ruleId === 'unexpected-eof' ? opening : (place?.offset ?? opening);
  if (ruleId === 'acorn' && text[offset] === '<') {
    return new MarkdownError('syntax', 'An expression cannot hold a tag. Use <If> or <Each> around it.', at(offset));
  }
  const problem = cause instanceof Error ? `This is not an expression: ${cause.message}` : message;
  const remedy = `If it is meant as text, write \\${text[opening]} or put it in backticks.`;
  return new MarkdownError('syntax', `${problem.replace(/ \(note: .*/, '')}. ${remedy}`, at(offset));
}
