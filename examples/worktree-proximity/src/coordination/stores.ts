import { type AgentContext, inWorkspace, useAgent } from '@agent-bundle/runtime';
import type { Someone } from '../domain/agents.ts';
import { folderOf } from '../domain/clones.ts';
import { participant } from '../domain/topology.ts';
import { findHome, worktreeOf } from '../git/family.ts';

/** Where the topology is kept. All clones of a repository on one machine use the state of one of them. */
export type Store = Pick<AgentContext['state'], 'read' | 'dispatch'>;

export function storeAt(worktree: string): Store {
  return {
    read: (...args) => inWorkspace(worktree, ({ state }) => state.read(...args)),
    dispatch: (...args) => inWorkspace(worktree, ({ state }) => state.dispatch(...args)),
  };
}

/** The store that this clone shares with its siblings on this machine. The first call brings its agents there. */
export async function joinFamily(): Promise<Store> {
  const { state, machine, providers, dataDir } = useAgent();
  if (machine) return state;
  const { root, commonDir } = providers.gitWorktree!;
  const found = await findHome({ root, commonDir }, dataDir);
  const home = found.commonDir === commonDir ? null : found;
  const shared = home ? storeAt(home.root) : state;
  const { state: own } = await state.read();
  if (home?.commonDir !== own.home?.commonDir) {
    await state.dispatch('moved', { home });
    if (home)
      await shared.dispatch('joined', { agents: Object.values(own.agents).map((each) => participant.parse(each)) });
  }
  return shared;
}

/** Runs a task with the notices that an agent reads, which are those of its own clone. */
export function withNoticesOf<Result>(
  { clone, worktree }: Someone,
  task: (notices: AgentContext['notices']) => Promise<Result>,
): Promise<Result> {
  const { notices, machine, providers } = useAgent();
  const isElsewhere = !machine && clone && clone.commonDir !== providers.gitWorktree?.commonDir;
  const there = isElsewhere && worktreeOf({ root: folderOf(worktree), commonDir: clone.commonDir });
  return there ? inWorkspace(there.root, (context) => task(context.notices)) : task(notices);
}
