import type { Key } from 'node:readline';

export type Command =
  'up' | 'down' | 'pageUp' | 'pageDown' | 'top' | 'follow' | 'expand' | 'filter' | 'unfilter' | 'repaint' | 'quit';

export const keyHints = ['q quit', '↑↓ scroll', 'f follow', 'e expand', 'a filter'] as const;

const bindings = new Map<string, Command>([
  ['up', 'up'],
  ['k', 'up'],
  ['down', 'down'],
  ['j', 'down'],
  ['pageup', 'pageUp'],
  ['b', 'pageUp'],
  ['pagedown', 'pageDown'],
  ['space', 'pageDown'],
  ['home', 'top'],
  ['g', 'top'],
  ['end', 'follow'],
  ['shift+g', 'follow'],
  ['f', 'follow'],
  ['e', 'expand'],
  ['return', 'expand'],
  ['a', 'filter'],
  ['tab', 'filter'],
  ['shift+a', 'unfilter'],
  ['escape', 'unfilter'],
  ['ctrl+l', 'repaint'],
  ['ctrl+c', 'quit'],
  ['q', 'quit'],
]);

export function commandFor({ name, ctrl, shift }: Key): Command | undefined {
  return bindings.get(`${ctrl ? 'ctrl+' : ''}${shift ? 'shift+' : ''}${name}`);
}
