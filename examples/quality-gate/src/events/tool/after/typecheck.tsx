import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Agent, agent, type AgentContext } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import type { Command, WarmCheck } from '../../../languages/language.ts';
import { run } from '../../../run.ts';
import { isNews, record, untested } from '../../../session.ts';
import { Skipped } from '../../../skipped.tsx';
import { type Source, typecheckSteps } from '../../../steps.ts';

export const config = { tools: ['edit'] } as const;

export default async function CheckTypes(): Promise<ReactNode> {
  const { providers, settings, defer, actor } = await agent();
  await record('edited', providers.edits);
  return typecheckSteps(providers.edits, settings).map(({ action, sources }, index) => {
    if ('skipped' in action) {
      return (
        <Skipped
          key={index}
          what="no types are checked"
          why={action.skipped}
          folder={action.folder}
          sources={sources}
        />
      );
    }
    defer(
      async (context) => {
        const failure = await findErrors(action, sources, context);
        return failure && <Agent.Text>{`The type check failed after your edit.\n${failure}`}</Agent.Text>;
      },
      // The agent's next edit cancels a check that it has made stale. Another agent's does not, or this one would not hear.
      { key: JSON.stringify([actor.available && actor.value.id, action]), wake: true },
    );
    return null;
  });
}

async function findErrors(
  action: Command | WarmCheck,
  sources: Source[],
  context: AgentContext,
): Promise<string | undefined> {
  const { services, signal, notices, actor, settings } = context;
  if ('command' in action) return (await run(action, signal)).failure;

  // This check answers for those that it has cancelled too.
  const earlier = typecheckSteps([...(await untested())], settings).find((step) =>
    isDeepStrictEqual(step.action, action),
  );
  const paths = new Set([...sources, ...(earlier?.sources ?? [])].map(({ path }) => path));
  const files = [...paths].filter((path) => /\.[cm]?tsx?$/.test(path) && existsSync(path));
  const { failure, unchecked } = await services.types.check(action, files);
  // This is worth knowing, but not worth a turn of its own.
  for (const file of files.filter((each) => unchecked.includes(each))) {
    const content = `No tsconfig.json includes ${relative(sources[0]!.root, file)}, so its types were not checked.`;
    if (actor.available && (await isNews(content)))
      await notices.publish({ recipient: { actorId: actor.value.id }, content });
  }
  return failure;
}
