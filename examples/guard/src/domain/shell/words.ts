import { expand as expandBraces } from 'brace-expansion';
import type { ParsedScript, Word, WordPart } from 'unbash';

/** Stands for text that only running the command would reveal. */
export const UNKNOWN = '\u{FFFD}';

const MAX_VALUE_LENGTH = 100_000;

export type Variables = Map<string, string>;

export interface Expansion {
  variables: Variables;
  /** What a `$(…)` prints. */
  outputOf(script: ParsedScript | undefined): string;
}

function valueOf(part: WordPart, expansion: Expansion): string {
  switch (part.type) {
    case 'Literal':
    case 'Glob':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return part.value;
    case 'BraceExpansion':
      return part.parts ? textOf(part.parts, expansion) : part.text;
    case 'DoubleQuoted':
    case 'LocaleString':
      return textOf(part.parts, expansion);
    case 'SimpleExpansion':
      return expansion.variables.get(part.text.slice(1)) ?? UNKNOWN;
    case 'ParameterExpansion': {
      const value = expansion.variables.get(part.parameter);
      // `${X:?}` and `${X:-y}` are X itself when X is set.
      const plain = !part.operation || (part.operation.type === 'Default' && !part.operation.operator.endsWith('+'));
      return value && plain && !part.prefix && !part.index ? value : UNKNOWN;
    }
    case 'CommandExpansion':
      return expansion.outputOf(part.script);
    default:
      return UNKNOWN;
  }
}

export function textOf(parts: readonly WordPart[], expansion: Expansion): string {
  return parts.map((part) => valueOf(part, expansion)).join('');
}

/** A word as one string, as an assignment or a redirection takes it. */
export function expandText(word: Word, expansion: Expansion): string {
  const text = word.parts ? textOf(word.parts, expansion) : word.value;
  if (word.parts && text.length > MAX_VALUE_LENGTH) return UNKNOWN;
  if (!word.text.startsWith('~')) return text;
  return text.replace(/^~[^/]*/, (tilde) => (tilde === '~' && expansion.variables.get('HOME')) || UNKNOWN);
}

/** The arguments that a word becomes. Patterns such as `*` are left for the rules. */
export function expandWord(word: Word, expansion: Expansion): string[] {
  const has = (...types: WordPart['type'][]): boolean => word.parts?.some(({ type }) => types.includes(type)) ?? false;
  const text = expandText(word, expansion);
  const home = expansion.variables.get('HOME') ?? UNKNOWN;
  const texts = has('BraceExpansion')
    ? expandBraces(text, { max: 1000 }).map((each) => each.replace(/^~(?=\/|$)/, () => home))
    : [text];
  const unquoted = has('SimpleExpansion', 'ParameterExpansion', 'CommandExpansion');
  return unquoted ? texts.flatMap((each) => each.split(/\s+/)).filter(Boolean) : texts;
}
