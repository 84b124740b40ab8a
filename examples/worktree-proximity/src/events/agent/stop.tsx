import { agent } from '@agent-bundle/runtime';
import { observe } from '../../coordination/observe.ts';
import { surveyLater } from '../../coordination/surveys.ts';

export default async function AgentStop(): Promise<null> {
  const { snapshot, self } = (await agent()).providers.agentTopology;
  // Claude Code also reports the end of internal agents, such as the one that compacts, which never started.
  if (!snapshot.agents[self.id]) return null;
  await observe({ status: 'finished', activity: 'finished' });
  surveyLater();
  return null;
}
