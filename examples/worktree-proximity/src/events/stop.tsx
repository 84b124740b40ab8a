import { observe } from '../coordination/observe.ts';
import { surveyLater } from '../coordination/surveys.ts';

export default async function Stop(): Promise<null> {
  await observe({ status: 'idle', activity: 'waiting for a prompt' });
  surveyLater();
  return null;
}
