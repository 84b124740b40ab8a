import { relative } from 'node:path';
import { Agent, agent, type EventProps } from '@agent-bundle/runtime';
import { withSlashes } from '@agent-bundle/runtime/paths';

export const config = { tools: ['edit'] } as const;

export default async function TellLastEditor({ event }: EventProps<'tool/after', typeof config>): Promise<null> {
  const { actor, workspace, providers, state, notices } = await agent();
  // A host does not always say who acts, and an agent may work outside a repository.
  if (!actor.available || !workspace.available || event.tool.ok === false) return null;

  const actorId = actor.value.id;
  const where = providers.branch ? `branch ${providers.branch}` : 'a detached HEAD';
  const { edits } = (await state.read()).state;

  for (const { path } of event.tool.files) {
    // A relative path names the same file in every worktree.
    const file = withSlashes(relative(workspace.value.root, path));
    const last = edits.find((edit) => edit.file === file);
    if (last?.actorId === actorId) continue;

    await state.dispatch('edited', { file, actorId });
    if (!last) continue;
    await notices.publish({
      recipient: { actorId: last.actorId },
      content: (
        <Agent.Warning>
          I edited {file} after you, on {where}.
        </Agent.Warning>
      ),
    });
  }
  return null;
}
