import { withSlashes } from '@agent-bundle/runtime/paths';
import picomatch from 'picomatch';
import { UNKNOWN } from './shell/words.ts';

export type Syntax = 'basic' | 'extended' | 'fixed';

/** A wildcard pattern of `find`, `tar` or `zip`, to which a slash is a character like any other. */
export function matchesWhole(pattern: string, text: string, ignoreCase: boolean = false): boolean {
  const flat = (path: string): string => path.replaceAll('/', '\x1f');
  const options = { dot: true, nocase: ignoreCase, nobrace: true, noextglob: true, nonegate: true };
  return pattern !== '' && picomatch(flat(pattern), options)(flat(withSlashes(text)));
}

/** A search's pattern in JavaScript's syntax. One that cannot be read here may match anything. */
export function toRegExp(pattern: string, syntax: Syntax, ignoreCase: boolean): RegExp {
  if (pattern.includes(UNKNOWN) || /\[:\w+:\]|\\[AzpQK]/.test(pattern)) return /^/;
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
