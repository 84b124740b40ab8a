import { joinParagraphs, maxContextLength } from '../document/nodes.ts';
import type { HookCall, Outcome, Room } from './codec.ts';
import type { Memos } from './memos.ts';

// Some hosts keep only part of the context that their hooks give for one event. Those hooks run side by side, so
// plugins settle whose goes now in lists that they all share. The rest waits, and any plugin's next answer brings it.
// Other builds read these lists too, so their keys and entries must stay as they are.

type Claim = [plugin: string, length: number];

interface Text {
  id: string;
  text: string;
}

/** A text that has begun to wait, or an answer that would take it. The first to try has it. */
type Entry = Text | { id: string; taker: string };

export interface Sharing {
  /** The memos of all of the user's plugins. */
  memos: Memos;
  plugin: string;
  room: Room;
}

/** Gives an outcome the context that the host has room for, the oldest first. */
export function shareRoom(outcome: Outcome, { actor, event }: HookCall, sharing: Sharing): Outcome {
  // What waited could go to another agent.
  if (!actor.available) return outcome;
  const { memos } = sharing;
  const queue = `waiting:${actor.value.id}`;
  const waiting = waitingIn(memos.list(queue));
  if (waiting.length === 0 && !outcome.context) return outcome;

  const id = crypto.randomUUID();
  const own = outcome.context ? { id, text: outcome.context } : undefined;
  const offered = own ? [...waiting, own] : waiting;
  while (offered.length > 1 && joined(offered).length > maxContextLength) offered.pop();
  const place = claimPlace(`room:${JSON.stringify(event.native)}`, joined(offered).length, sharing);

  function take(text: Text): boolean {
    memos.append(queue, { id: text.id, taker: id } satisfies Entry);
    const first = memos.list<Entry>(queue).find((entry) => entry.id === text.id && 'taker' in entry);
    return first !== undefined && 'taker' in first && first.taker === id;
  }
  const given = place === undefined ? [] : offered.filter((text) => text === own || take(text));
  if (own && !given.includes(own)) memos.append(queue, own);
  return { ...outcome, context: joined(given) || undefined, ...(place && { place }) };
}

function joined(texts: Text[]): string {
  return joinParagraphs(texts.map(({ text }) => text));
}

function waitingIn(entries: Entry[]): Text[] {
  const taken = new Set(entries.flatMap((entry) => ('taker' in entry ? entry.id : [])));
  return entries.filter((entry): entry is Text => !taken.has(entry.id));
}

/**
 * How many plugins answer ahead of this one, or undefined if they leave it no room. An event is known only by its
 * payload, so a plugin keeps its place for any later one that looks the same.
 */
function claimPlace(key: string, length: number, { memos, plugin, room }: Sharing): number | undefined {
  const { answers = Infinity, characters = Infinity } = room;
  memos.append(key, [plugin, length] satisfies Claim);
  let [place, used] = [0, 0];
  for (const [claimant, wanted] of new Map(memos.list<Claim>(key))) {
    const fits = place < answers && used + wanted <= characters;
    if (claimant === plugin) return fits ? place : undefined;
    if (fits) [place, used] = [place + 1, used + wanted];
  }
  // The list cannot be read, so nothing that waited could be either.
  return 0;
}
