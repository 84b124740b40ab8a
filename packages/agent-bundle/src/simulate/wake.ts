import type { EventSpec } from '@agent-bundle/hosts';
import type { Hook, HookAnswer } from '@agent-bundle/runtime/host';
import { waiterField, type WakeAnswer } from '@agent-bundle/runtime/pipeline';
import { recordedWorkers, settle } from '@agent-bundle/runtime/client';

/** Makes one check of a waiter, and gives the prompt that it would have its host raise. `ask` runs a hook on an event. */
export async function findWakePrompt(
  hooks: Hook[],
  ask: (hook: Hook, event: EventSpec) => Promise<Pick<HookAnswer, 'stdout'>>,
): Promise<EventSpec | undefined> {
  const hook = hooks.find(({ wakes }) => wakes);
  if (!hook) return undefined;
  const { stdout } = await ask(hook, { name: 'stop', native: { [waiterField]: { id: 'simulated', isNew: true } } });
  const answer = JSON.parse(stdout) as WakeAnswer;
  return answer.next === 'wake' ? { name: 'prompt/submit', prompt: answer.prompt } : undefined;
}

/** Resolves when a plugin's workers in this home have done all that was deferred. */
export async function settleJobs(plugin: string, home: string | undefined): Promise<void> {
  await Promise.all(recordedWorkers(plugin, home).map(settle));
}
