import { isKnown } from '@agent-bundle/runtime/shell';

export type Syntax = 'basic' | 'extended' | 'fixed';

/** A search's pattern in JavaScript's syntax. One that cannot be read here may match anything. */
export function toRegExp(pattern: string, syntax: Syntax, ignoreCase: boolean): RegExp {
  if (!isKnown(pattern) || /\[:\w+:\]|\\[AzpQK]/.test(pattern)) return /^/;
  const source =
    syntax === 'fixed'
      ? pattern.replace(/[^\w\n]/g, '\\$&')
      : pattern.replace(/\\.|[(){}|+?]/g, (token) => {
          if (/^\\[<>]$/.test(token)) return '\\b';
          // In a basic expression it is the backslash that makes these operators.
          if (syntax !== 'basic' || !/[(){}|+?]$/.test(token)) return token;
          return token.length === 1 ? `\\${token}` : token.slice(1);
        });
  try {
    return new RegExp(source.replaceAll('\n', '|'), ignoreCase ? 'i' : '');
  } catch {
    return /^/;
  }
}
