import { Parser } from 'acorn';
import { parse } from 'micromark';
import { mdxExpression } from 'micromark-extension-mdx-expression';
import { mdxJsx } from 'micromark-extension-mdx-jsx';
import type { Construct, ConstructRecord, ParseContext } from 'micromark-util-types';
import { MarkdownError } from '../errors.ts';
import { matchAt, type Source } from './source.ts';

/**
 * Only code, escapes and headings matter to a run, so the rest of Markdown passes through unparsed. That also keeps
 * parsing linear: quotes, lists and underlined headings each have inputs that take quadratic time.
 */
const UNPARSED = `attention autolink blockQuote characterReference codeIndented definition hardBreakEscape htmlFlow
  htmlText labelEnd labelStartImage labelStartLink list setextUnderline`.split(/\s+/);

const TAG = /<(\/?)([A-Z][\w.]*)(\s*\/>|\s+[\w-]+=)?/y;
/** `<T>` and `<YOUR_KEY>` are prose, unless something closes them. */
const PLACEHOLDER = /<[A-Z][A-Z\d_ -]*>/y;
/** `{}` is prose, and `{?x}` is the wildcard of an answer's template. */
const PROSE_BRACES = /\{(\s*|\?\w*)\}/y;
const ESCAPE = /\\[!-/:-@[-`{-~]/y;
const IMPORT = /import\s*(['"]|([\w$]+\s*,\s*)?([\w$]+|\*\s*as\s+[\w$]+|\{[\w$\s,]*\})\s*from\s*['"])/y;
const EXPORT =
  /export\s+((const|let|var)\s+[\w$]+\s*=|(default\s+)?(async\s+)?(function[ \w$*]*\(|class[ \w$]*\{)|default\s+([[{('"\d]|[\w$]+;)|\{|\*\s)/y;

/** MDX parses an expression again at each `}`, which takes quadratic time. This caps the characters read in all. */
const MAX_REPARSED = 1_500_000;

export interface Syntax {
  parser: ParseContext;
  /** Whether an offset lies in an HTML comment, where nothing is live. */
  inComment(offset: number): boolean;
  /** Where the tag or expression that was tried last begins. */
  lastOpening(): number;
}

/** MDX, made tolerant of prose: only `<Capitalized` opens a tag, so `a <b`, `<br>` and `Map<K, V>` are text. */
export function createSyntax({ text, at }: Source): Syntax {
  const closed = new Set(Array.from(text.matchAll(/<\/([A-Z][\w.]*)/g), ([, name]) => name));
  const commented = new Uint8Array(text.length);
  const lastCommentEnd = text.lastIndexOf('-->');
  let lastOpening = 0;
  let reparsed = 0;

  function opensTag(offset: number): boolean {
    if (offset < lastCommentEnd && text.startsWith('<!--', offset)) {
      commented.fill(1, offset, text.indexOf('-->', offset));
    }
    const [tag, slash, name, tagLike] = matchAt(TAG, text, offset) ?? [];
    if (!tag || text[offset + tag.length] === '@') return false;
    const followsWord = /\w/.test(text[offset - 1] ?? '');
    return !(followsWord || matchAt(PLACEHOLDER, text, offset)) || Boolean(slash || tagLike) || closed.has(name);
  }

  function opensExpression(offset: number): boolean {
    return !matchAt(PROSE_BRACES, text, offset);
  }

  function opensEscape(offset: number): boolean {
    return Boolean(matchAt(ESCAPE, text, offset));
  }

  function only(opens: (offset: number) => boolean, record: ConstructRecord = {}): ConstructRecord {
    const [code, construct] = Object.entries(record)[0] as [string, Construct];
    const tokenize: Construct['tokenize'] = function (effects, ok, nok) {
      const { offset } = this.now();
      if (commented[offset] || !opens(offset)) return nok;
      lastOpening = offset;
      const consume: typeof effects.consume = (character) => {
        if (reparsed > MAX_REPARSED) throw new MarkdownError('budget', TOO_MANY_BRACES, at(offset));
        return effects.consume(character);
      };
      return construct.tokenize.call(this, { ...effects, consume }, ok, nok);
    };
    return { [code]: { ...construct, tokenize, previous: where((offset) => !commented[offset] && opens(offset)) } };
  }

  const refuseModuleCode: Construct = {
    tokenize(_effects, _ok, nok) {
      const { offset } = this.now();
      if (commented[offset] || !(matchAt(IMPORT, text, offset) ?? matchAt(EXPORT, text, offset))) return nok;
      throw new MarkdownError('syntax', NO_MODULES, at(offset));
    },
  };

  const acorn = {
    parse: Parser.parse.bind(Parser),
    parseExpressionAt(...args: Parameters<typeof Parser.parseExpressionAt>) {
      reparsed += args[0].length;
      return Parser.parseExpressionAt(...args);
    },
  };
  const tags = mdxJsx({ acorn, addResult: true });
  const expressions = mdxExpression({ acorn, addResult: true });
  const parser = parse({
    extensions: [
      { disable: { null: UNPARSED } },
      { flow: only(opensTag, tags.flow), text: only(opensTag, tags.text) },
      { flow: only(opensExpression, expressions.flow), text: only(opensExpression, expressions.text) },
      { flow: { ['i'.charCodeAt(0)]: refuseModuleCode, ['e'.charCodeAt(0)]: refuseModuleCode } },
    ],
  });
  // Text is cut wherever a construct is tried, even a disabled one, and joining the cuts takes quadratic time.
  const inText = parser.constructs.text as Record<string, Construct[]>;
  for (const [code, constructs] of Object.entries(inText)) {
    inText[code] = constructs
      .filter(({ name = '' }) => !UNPARSED.includes(name))
      .map((construct) =>
        construct.name === 'characterEscape' ? { ...construct, previous: where(opensEscape) } : construct,
      );
  }
  return {
    parser,
    inComment: (offset) => commented[offset] === 1,
    lastOpening: () => lastOpening,
  };
}

/** Tells the parser, before it cuts the text, whether a construct can start here. */
function where(opens: (offset: number) => boolean): Construct['previous'] {
  return function () {
    return opens(this.now().offset);
  };
}

const NO_MODULES = 'A document cannot import or export. Components need no import; to show code, put it in a fence.';
const TOO_MANY_BRACES = 'This expression is never closed, or holds too many braces. Close it, or split it with <Let>.';
