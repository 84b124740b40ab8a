import { expand as expandBraces } from 'brace-expansion';
import type { ParameterExpansionPart, ParsedScript, Word, WordPart } from 'unbash';
import { assign, type Scope, valueOf } from './scope.ts';
import { isKnown, UNKNOWN } from './unknown.ts';
import { hasWildcard, matchesWildcard } from './wildcards.ts';

const longestValue = 1_000_000;
const longestTrimmed = 512;
const maxAlternatives = 1000;

/** Ends one argument inside an expanded word. No argument can hold it. */
const BREAK = '\0';

/** What `<(…)` expands to, before the text that it holds. */
export const PIPE = '/dev/fd/63\n';

export interface Expansion {
  scope: Scope;
  /** What a `$(…)` prints. */
  outputOf(script: ParsedScript | undefined): string;
}

/** Their values cannot be known, but are never empty and never a path. */
const numbers = /^([$!?#]|RANDOM|BASHPID|PPID|E?UID|SECONDS)$/;

function lookUp(name: string, scope: Scope): string | undefined {
  if (name === '@' || name === '*') return scope.variables.get('@')?.items.join(BREAK);
  return valueOf(scope, name) ?? (numbers.test(name) ? `0${UNKNOWN}` : undefined);
}

function trimmed(value: string, operator: string, pattern: string): string {
  if (value.length > longestTrimmed || pattern.length > longestTrimmed) return UNKNOWN;
  const lengths = Array.from({ length: value.length + 1 }, (_, length) => length);
  const isPrefix = operator.startsWith('#');
  const length = (operator.length === 2 ? lengths.reverse() : lengths).find((each) =>
    matchesWildcard(pattern, isPrefix ? value.slice(0, each) : value.slice(value.length - each)),
  );
  return isPrefix ? value.slice(length) : value.slice(0, value.length - (length ?? 0));
}

function parameter(
  { parameter: name, index, prefix, operation }: ParameterExpansionPart,
  expansion: Expansion,
): string {
  const { scope } = expansion;
  const items = scope.variables.get(name)?.items;
  const element = index && (/^[@*]$/.test(index.text) ? items?.join(BREAK) : items?.[Number(index.text)]);
  const direct = index ? element : lookUp(name, scope);
  const value = prefix === '!' ? lookUp(direct ?? '', scope) : direct;
  if (prefix === '#') return UNKNOWN;
  if (!operation) return value ?? UNKNOWN;
  if (operation.type === 'Default') {
    const operand = expandText(operation.operand, expansion);
    if (operation.operator.endsWith('+')) return value === '' ? '' : operand;
    if (operation.operator.endsWith('?')) return value || UNKNOWN;
    if (!value && operation.operator.endsWith('=')) assign(scope, name, operand);
    // The default is what the author expects. An empty one only keeps `set -u` quiet.
    return value || operand || (value ?? UNKNOWN);
  }
  if (value === undefined || !isKnown(value)) return UNKNOWN;
  if (operation.type === 'Remove') return trimmed(value, operation.operator, expandText(operation.operand, expansion));
  if (operation.type === 'CaseModification' && operation.operator.length === 2)
    return operation.operator === '^^' ? value.toUpperCase() : value.toLowerCase();
  if (operation.type !== 'Replace' || !/^\/+$/.test(operation.operator)) return UNKNOWN;
  const [pattern, replacement] = [
    expandText(operation.pattern, expansion),
    expandText(operation.replacement, expansion),
  ];
  if (hasWildcard(pattern) || !isKnown(pattern) || value.length * replacement.length > longestValue) return UNKNOWN;
  return value[operation.operator === '//' ? 'replaceAll' : 'replace'](pattern, () => replacement);
}

function textOfPart(part: WordPart, expansion: Expansion): string {
  switch (part.type) {
    case 'Literal':
    case 'Glob':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return part.value;
    case 'ExtendedGlob':
      return '*';
    case 'BraceExpansion':
      return part.parts ? textOf(part.parts, expansion) : part.text;
    case 'DoubleQuoted':
    case 'LocaleString':
      return textOf(part.parts, expansion);
    case 'SimpleExpansion':
      return lookUp(part.text.slice(1), expansion.scope) ?? UNKNOWN;
    case 'ParameterExpansion':
      return parameter(part, expansion);
    case 'CommandExpansion':
      return expansion.outputOf(part.script);
    case 'ProcessSubstitution':
      return PIPE + expansion.outputOf(part.script);
    case 'ArithmeticExpansion':
      return `0${UNKNOWN}`;
  }
}

export function textOf(parts: readonly WordPart[], expansion: Expansion, splits: boolean = false): string {
  let text = '';
  for (const part of parts) {
    const value = textOfPart(part, expansion);
    const isSplit = splits && /^(Simple|Parameter|Command)Expansion$/.test(part.type);
    text += isSplit ? value.replace(/\s+/g, BREAK) : value;
    if (text.length > longestValue) return UNKNOWN;
  }
  return text;
}

function withHome(text: string, scope: Scope): string {
  return text.replace(/^~[^/\0]*/, (tilde) => {
    const name = { '~': 'HOME', '~+': 'PWD', '~-': 'OLDPWD' }[tilde];
    if (name) return valueOf(scope, name) ?? UNKNOWN;
    return tilde === '~root' ? '/root' : `/home/${tilde.slice(1)}`;
  });
}

/** A word as one string, as an assignment or a redirection takes it. */
export function expandText(word: Word, expansion: Expansion): string {
  const text = word.parts ? textOf(word.parts, expansion).replaceAll(BREAK, ' ') : word.value;
  return word.text.startsWith('~') ? withHome(text, expansion.scope) : text;
}

/** The arguments that a word becomes. Wildcards stay. */
export function expandWord(word: Word, expansion: Expansion): string[] {
  const { scope } = expansion;
  const text = word.parts ? textOf(word.parts, expansion, true) : word.value;
  const hasBraces = word.parts?.some(({ type }) => type === 'BraceExpansion');
  if (hasBraces && text.length > longestTrimmed * 8) return [UNKNOWN];
  const texts = hasBraces ? expandBraces(text, { max: maxAlternatives }) : [text];
  if (texts.length === maxAlternatives) texts.push(text.replace(/\{.*\}/s, UNKNOWN));
  const keepsEmpty = !text.includes(BREAK) && /['"]/.test(word.text) && !word.text.includes('@');
  return (
    texts
      .map((each) => (hasBraces || word.text.startsWith('~') ? withHome(each, scope) : each))
      // Bash takes `of=~/disk` for an assignment.
      .map((each) => (/^\w+=~/.test(word.text) ? each.replace(/~.*/s, (path) => withHome(path, scope)) : each))
      .flatMap((each) => each.split(BREAK))
      .filter((each) => each !== '' || keepsEmpty)
  );
}

/** Shell source for these exact arguments. */
export function quote(...args: string[]): string {
  return args.map((arg) => `'${arg.replaceAll("'", String.raw`'\''`)}'`).join(' ');
}
