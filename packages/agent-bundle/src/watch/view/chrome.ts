import stringWidth from 'string-width';
import type { ActorNode } from '../../trace/model.ts';
import { hostColour } from './entry.ts';
import { keyHints } from './keys.ts';
import { shortName } from './names.ts';
import type { Size } from './screen.ts';
import { cut, toWidth, inertLine, type Paint } from './text.ts';

export interface Header {
  title: string;
  status: string;
  actors: readonly ActorNode[];
  /** The actor that the conversation is filtered by. */
  chosen?: string;
}

/** The title, the actors' tree and a rule. A very short terminal has only the conversation. */
export function headerRows({ title, status, actors, chosen }: Header, { columns, rows }: Size, paint: Paint): string[] {
  if (rows < 8) return [];
  const shown = actorsToShow(actors, chosen, Math.floor(rows / 4));
  const hidden = actors.length - shown.length;
  const rule = hidden > 0 ? `── ${hidden} more ${hidden === 1 ? 'actor' : 'actors'} ` : '';
  return [
    `${paint(inertLine(title), 'bold')}  ${paint(inertLine(status), 'dim')}`,
    ...shown.map((actor) => actorRow(actor, actor.id === chosen, paint)),
    paint(rule.padEnd(columns, '─'), 'dim'),
  ].map((row) => cut(row, columns));
}

export function footerRow(state: string, { columns }: Size, paint: Paint): string {
  const room = columns - stringWidth(state) - 2;
  if (room < keyHints.join('  ').length) return paint(hintsWithin(columns), 'dim');
  return `${paint(toWidth(hintsWithin(room), room), 'dim')}  ${paint(state, 'bold')}`;
}

/** As many whole hints as there is room for. The one for quitting is dropped last. */
function hintsWithin(width: number): string {
  const [quit, ...others] = keyHints;
  while (others.length > 0 && [...others, quit].join('  ').length > width) others.pop();
  return cut([...others, quit].join('  '), width);
}

/** Without room for all, it shows the newest of those still at work, or the ones around the chosen one. */
function actorsToShow(actors: readonly ActorNode[], chosen: string | undefined, room: number): readonly ActorNode[] {
  if (actors.length <= room) return actors;
  const present = actors.filter(({ id, status }) => status !== 'ended' || id === chosen);
  const listed = present.length > 0 ? present : actors;
  const index = listed.findIndex(({ id }) => id === chosen);
  return listed.slice(0, index < 0 ? undefined : Math.max(index + 1, room)).slice(-room);
}

function actorRow({ id, host, depth, status, agentType = '' }: ActorNode, isChosen: boolean, paint: Paint): string {
  const branch = depth > 0 ? `${'  '.repeat(Math.min(depth, 6) - 1)}└ ` : '';
  const name = toWidth(paint(branch, 'dim') + paint(inertLine(shortName(id)), hostColour(host)), 24);
  const state = paint(status.padEnd(6), status === 'active' ? 'green' : 'dim');
  return `${isChosen ? '>' : ' '} ${name} ${state}  ${inertLine(agentType)}`.trimEnd();
}
