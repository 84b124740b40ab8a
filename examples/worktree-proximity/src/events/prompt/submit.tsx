import type { EventProps } from '@agent-bundle/runtime';
import { observe } from '../../coordination/observe.ts';
import { surveyAllLater } from '../../coordination/surveys.ts';

export default async function PromptSubmit({ event }: EventProps<'prompt/submit'>): Promise<null> {
  await observe({ activity: 'working on a prompt' });
  // Between prompts is when a person edits, merges and removes worktrees.
  if (!event.synthetic) surveyAllLater();
  return null;
}
