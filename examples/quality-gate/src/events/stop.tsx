import { existsSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { Agent, agent, type AgentContext, type EventProps } from '@agent-bundle/runtime';
import { git } from '@agent-bundle/runtime/git';
import type { ReactNode } from 'react';
import { run } from '../run.ts';
import { record, untested } from '../session.ts';
import { Skipped } from '../skipped.tsx';
import { isCode, type Source, testSteps } from '../steps.ts';

export const config = { timeout: 600, providers: [] } as const;

export default async function RequirePassingTests({ event }: EventProps<'stop'>): Promise<ReactNode> {
  const { workspace, settings, signal } = await agent();
  const edited = await untested();
  const isPlanning = event.native.permission_mode === 'plan';
  if (isPlanning && edited.length === 0) return null;

  const root = workspace.available ? workspace.value.root : event.cwd;
  // The `test` scripts of the agent's own package and of the root run whatever has changed.
  const always = [event.cwd, root].map((folder) => ({ path: join(folder, 'package.json'), root }));
  const sources = [...edited.filter(({ root }) => existsSync(root)), ...(await uncommitted(workspace)), ...always];
  const notes: ReactNode[] = [];
  for (const { action, sources: own } of testSteps(sources, settings)) {
    const { failure, skipped } = 'skipped' in action ? { ...action, failure: undefined } : await run(action, signal);
    const folder = 'skipped' in action ? action.folder : action.cwd;
    if (skipped)
      notes.push(<Skipped key={notes.length} what="no tests ran" why={skipped} folder={folder} sources={own} />);
    if (!failure) continue;
    return (
      <>
        {notes}
        <Agent.Message>quality-gate: the tests fail.</Agent.Message>
        {/* An agent that is planning may change nothing. */}
        {!isPlanning && (
          <Agent.Continue max={settings.maxAttempts}>
            {`The tests fail. Fix what your work broke, or tell the user why they still fail.\n${failure}`}
          </Agent.Continue>
        )}
      </>
    );
  }
  await record('passed', edited);
  return notes;
}

/** Finds the code that shell commands wrote, which no edit names. One file stands for all of its kind in a folder. */
async function uncommitted(workspace: AgentContext['workspace']): Promise<Source[]> {
  if (!workspace.available) return [];
  const { root } = workspace.value;
  const status = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all'];
  const listing = await git(status, { cwd: root }).catch(console.error);
  const paths = (listing ?? '').split('\0').map((entry) => entry.slice(3));
  const own = paths.filter((path) => isCode(path) && !/(^|\/)(node_modules|\.?venv|target|vendor)\//.test(path));
  const byKind = new Map(own.map((path) => [dirname(path) + extname(path), path]));
  return [...byKind.values()].map((path) => ({ path: join(root, path), root }));
}
