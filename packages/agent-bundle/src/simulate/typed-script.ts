import type { Script } from '@agent-bundle/runtime/host';

/** What a person types for `invoke` or in the workbench. */
export interface TypedScript {
  /** Each message begins a line with `user:`, `assistant:` or `tool <name>:`. */
  transcript?: string;
  answer?: string;
}

const speaker = /^(?:(user|assistant)|tool(?: (\S+))?):[ \t]*/;

export function readTypedScript({ transcript = '', answer }: TypedScript): Script {
  const messages: Script['transcript'] = [];
  for (const line of transcript.trim() ? transcript.trim().split(/\r?\n/) : []) {
    const [opening, role = 'tool', tool] = speaker.exec(line) ?? [];
    const latest = messages.at(-1);
    if (opening)
      messages.push({
        role: role === 'user' || role === 'assistant' ? role : 'tool',
        text: line.slice(opening.length),
        tool,
      });
    else if (latest) latest.text += `\n${line}`;
    else messages.push({ role: 'user', text: line });
  }
  return { transcript: messages, answers: answer ? [answer] : [] };
}
