import { observe } from '../../coordination/observe.ts';
import { surveyLater } from '../../coordination/surveys.ts';

export default async function AgentStart(): Promise<null> {
  await observe({ activity: 'started' });
  surveyLater();
  return null;
}
