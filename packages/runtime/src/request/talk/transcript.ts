import { setTimeout as sleep } from 'node:timers/promises';
import type { Conversation, Message, TranscriptEntry, TranscriptReader } from '../../events/conversation.ts';
import type { RequestFacts } from '../../events/request-facts.ts';
import { readScript, scriptVariables } from './script.ts';
import { noTranscript, type TalkParts } from './seam.ts';

/** How many older entries are searched for the calls of the results that were taken. */
const longestCallSearch = 500;
const [pauseMs, longestWaitMs] = [10, 2000];

/** `hosts` has each target's reader, or the reason why it has none. */
export function transcriptPart(hosts: Record<string, TranscriptReader | string>): TalkParts['transcript'] {
  return (request) => {
    const conversation = findConversation(hosts[request.host] ?? 'No host is calling.', request);
    if (typeof conversation === 'string') return noTranscript(conversation);
    let written: Promise<Conversation> | undefined;
    const current = (): Promise<Conversation> => (written ??= caughtUp(conversation));
    return {
      available: true,
      usage: async () => (await current()).usage(),
      async messages({ last = Infinity } = {}) {
        if (last >= 0 && Math.floor(last) === last) return takeLast(await current(), last);
        throw new RangeError(`transcript.messages() takes a whole number of 0 or more as "last", not ${last}.`);
      },
    };
  };
}

function findConversation(read: TranscriptReader | string, request: RequestFacts): Conversation | string {
  const { host, session, actor, event, transcript: clue = '', pluginRoot } = request;
  if (typeof read === 'string') return read;
  if (!session.available) return session.reason;
  const source = { session: session.value.id, clue, native: event?.native ?? {}, pluginRoot };
  if (!actor.available) return read.ofUnnamedAgent?.(source) ?? actor.reason;
  const agent = actor.value.id.slice(`${host}:${session.value.id}:`.length) || undefined;
  return scripted(actor.value.id) ?? read({ ...source, agent });
}

function scripted(actor: string): Conversation | undefined {
  const folder = process.env[scriptVariables.transcript];
  if (!folder) return undefined;
  const [messages, usage] = [readScript(folder, actor, 'transcript'), readScript(folder, actor, 'usage')];
  if (!messages && !usage) return undefined;
  return { entries: () => messages?.toReversed() ?? [], usage: () => usage ?? { tokens: 0 } };
}

async function caughtUp(conversation: Conversation): Promise<Conversation> {
  const deadline = Date.now() + longestWaitMs;
  while (conversation.isBehind?.() && Date.now() < deadline) await sleep(pauseMs);
  return conversation;
}

async function takeLast(conversation: Conversation, last: number): Promise<Message[]> {
  const taken: Message[] = [];
  const unnamed = new Map<string, Message>();
  let [latestId, beyond]: [string | undefined, number] = [undefined, 0];
  for await (const entry of conversation.entries()) {
    if (entry.role === 'call') {
      const result = unnamed.get(entry.call);
      if (result) result.tool = entry.tool;
      unnamed.delete(entry.call);
    } else if (entry.role !== 'tool' && !entry.text.trim()) {
      continue;
    } else if (entry.id && entry.id === latestId) {
      prepend(taken.at(-1)!, entry);
    } else if (taken.length < last) {
      const { role, text, tool, call, id } = entry;
      taken.push(tool ? { role, text, tool } : { role, text });
      if (call && !tool) unnamed.set(call, taken.at(-1)!);
      latestId = id;
    } else {
      latestId = undefined;
    }
    const isFull = taken.length === last && !latestId;
    if (isFull && (unnamed.size === 0 || ++beyond > longestCallSearch)) break;
  }
  return taken.reverse();
}

/** A host that streams may write a message's beginning, and then all of it again. */
function prepend(message: Message, { text }: TranscriptEntry & Message): void {
  if (!message.text.startsWith(text)) message.text = `${text}\n${message.text}`;
}
