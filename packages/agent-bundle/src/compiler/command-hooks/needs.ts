import type { Files } from '@agent-bundle/hosts';
import type { EventSupport } from '@agent-bundle/runtime/host';
import type { Handler } from './read.ts';
import { ownText } from './scripts.ts';

/** Something that a script may rely on, and that Claude Code has. */
export interface Need {
  /** How it shows in the script. */
  sign: RegExp;
  /** The only event on which it matters. */
  event?: string;
  /** Absent if no other host has it. */
  isMet?: (support: EventSupport) => boolean;
  /** For the report, after the hook's name. */
  loss: string;
}

const needs: Need[] = [
  { sign: /transcript_path/, loss: "may read the transcript, which is missing here, or not in Claude Code's format." },
  { sign: /CLAUDE_ENV_FILE/, event: 'SessionStart', loss: 'sets no variables: CLAUDE_ENV_FILE is not read here.' },
  {
    sign: /["'](allow|approve)\\*["']/,
    event: 'PreToolUse',
    isMet: ({ decisions }) => decisions.includes('allow'),
    loss: 'may allow a call, which skips no prompt here.',
  },
  {
    sign: /["']ask\\*["']/,
    event: 'PreToolUse',
    isMet: ({ decisions }) => decisions.includes('ask'),
    loss: 'may ask about a call, which denies it here.',
  },
  {
    sign: /updatedInput/,
    event: 'PreToolUse',
    isMet: ({ rewrite = false }) => rewrite,
    loss: 'may rewrite a call, which denies it here.',
  },
];

/** `files` are the plugin's. */
export function needsOf(handler: Handler, event: string, files: Files): Need[] {
  if (handler.type !== 'command') return [];
  const text = ownText(handler, files);
  return needs.filter((need) => (need.event ?? event) === event && need.sign.test(text));
}
