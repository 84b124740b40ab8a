import { maxContextLength } from '../../document/nodes.ts';
import { entry, frame } from '../../store/notices/frame.ts';
import { agent } from '../agent.ts';

/** The MCP tool that the compiler adds to a bundle with notices. Its caller sees its own inbox and no other. */
export default async function Inbox({ input }: { input: { acknowledge?: unknown } }): Promise<string> {
  const { actor, notices } = await agent();
  if (!actor.available) throw new Error(`The inbox is for a known caller only. ${actor.reason}`);
  const { acknowledge = [] } = input;
  if (!Array.isArray(acknowledge)) throw new Error('"acknowledge" takes a list of notice ids.');

  const parts: string[] = [];
  let unknown = 0;
  for (const id of acknowledge) if (!(await notices.acknowledge(String(id)))) unknown++;
  if (unknown > 0) parts.push(`${unknown} of the ids to acknowledge did not name a notice of yours.`);

  const inbox = await notices.inbox();
  let room = maxContextLength - frame([]).length;
  const shown = inbox.filter((notice) => (room -= entry(notice, undefined).length) >= 0);
  const left = inbox.length - shown.length;
  if (shown.length > 0) parts.push(frame(shown));
  if (left > 0) parts.push(`${left} more will show once these are acknowledged.`);
  if (inbox.length === 0) parts.push('Your inbox is empty.');
  return parts.join('\n\n');
}
