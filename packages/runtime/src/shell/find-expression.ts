import { basename } from 'node:path';
import { isKnown } from './unknown.ts';
import { matchesWildcard } from './wildcards.ts';

/** Undefined for a test that cannot be judged from a file's path. */
type Result = boolean | undefined;

const RUNS_COMMAND = /^-(exec|execdir|ok|okdir)$/;
const ACTS = /^-(delete|f?print[0f]?|f?ls)$/;
const ALTERNATIVE = /^(-o|-or|,)$/;

/** Whether a `find` with this expression may print a file, or pass it to a command. */
export function mayActOn(words: string[], path: string, kind: 'file' | 'folder'): boolean {
  let at = 0;
  let hasAction = false;
  let acts = false;

  // `isReached` is false in a part that find would surely skip for this file.
  function either(isReached: boolean): Result {
    let result = all(isReached);
    while (ALTERNATIVE.test(words[at] ?? '')) {
      if (words[at++] === ',') result = false;
      result = not(both(not(result), not(all(isReached && result !== true))));
    }
    return result;
  }

  function all(isReached: boolean): Result {
    let result: Result = true;
    while (at < words.length && words[at] !== ')' && !ALTERNATIVE.test(words[at]!)) {
      result = both(result, term(isReached && result !== false));
    }
    return result;
  }

  function term(isReached: boolean): Result {
    const word = words[at++] ?? '';
    if (word === '!' || word === '-not') return not(term(isReached));
    if (word === '-a' || word === '-and') return true;
    if (word === '(') {
      const result = either(isReached);
      at++;
      return result;
    }
    // What is empty holds nothing to show or to lose.
    if (word === '-empty') return words[at - 2] === '!' || words[at - 2] === '-not' ? undefined : false;
    if (/^-(x?type|i?name|i?path|i?wholename)$/.test(word)) return resultOf(word, words[at++] ?? '', path, kind);
    if (RUNS_COMMAND.test(word)) while (at < words.length && !/^[;+]$/.test(words[at++]!));
    if (RUNS_COMMAND.test(word) || ACTS.test(word)) [hasAction, acts] = [true, acts || isReached];
    return undefined;
  }

  const result = either(true);
  return hasAction ? acts : result !== false;
}

function not(result: Result): Result {
  return result === undefined ? undefined : !result;
}

function both(one: Result, other: Result): Result {
  return one === false || other === false ? false : one && other;
}

function resultOf(test: string, value: string, path: string, kind: 'file' | 'folder'): Result {
  if (!isKnown(value)) return undefined;
  if (test.endsWith('type')) return value.includes(kind === 'file' ? 'f' : 'd');
  return matchesWildcard(value, /^-i?name$/.test(test) ? basename(path) : path, test.startsWith('-i'));
}
