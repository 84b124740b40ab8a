// What a waiter and the worker say to each other. A waiter starts when an agent stops, and checks until it is let go.

/** The field that a waiter adds to the payload of that stop. */
export const waiterField = 'agent_bundle_waiter';

export interface Waiter {
  id: string;
  /** On its first check, which lets the agent's earlier waiter go. */
  isNew: boolean;
}

export type WakeAnswer = { next: 'wait' | 'retry' | 'leave' } | { next: 'wake'; prompt: string };

const promptStart = '[Notices are waiting. This turn was not started by the user, but by the plugin ';

/** It holds nothing of a notice. The hook of the turn that it starts delivers those, like any other. */
export function wakePrompt(plugin: string, at: number): string {
  // A host may drop a message that repeats the one before.
  return `${promptStart}${plugin}, at ${new Date(at).toISOString()}.]`;
}

/** Whether any plugin woke the agent with this prompt. A host may put words of its own around it. */
export function isWakePrompt(prompt: string): boolean {
  return prompt.includes(promptStart);
}

/** Whether it is this plugin's, with nothing else in it that a person may have written. */
export function isOnlyWakePrompt(prompt: string, plugin: string): boolean {
  return prompt.trim().replace(/\d{4}-[\dT:.-]+Z\.]$/, '') === `${promptStart}${plugin}, at `;
}
