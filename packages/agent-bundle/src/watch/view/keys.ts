import type { Key } from 'node:readline';

const keysByCommand = {
  up: ['up', 'k'],
  down: ['down', 'j'],
  pageUp: ['pageup', 'b'],
  pageDown: ['pagedown', 'space'],
  top: ['home', 'g'],
  follow: ['end', 'shift+g', 'f'],
  expand: ['e', 'return'],
  filter: ['a', 'tab'],
  unfilter: ['shift+a', 'escape'],
  repaint: ['ctrl+l'],
  quit: ['ctrl+c', 'q'],
};

export type Command = keyof typeof keysByCommand;

export const keyHints = ['q quit', '↑↓ scroll', 'f follow', 'e expand', 'a filter'] as const;

export function commandFor({ name, ctrl, shift }: Key): Command | undefined {
  const key = `${ctrl ? 'ctrl+' : ''}${shift ? 'shift+' : ''}${name}`;
  return (Object.keys(keysByCommand) as Command[]).find((command) => keysByCommand[command].includes(key));
}
