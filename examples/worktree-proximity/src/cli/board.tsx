import { Agent, type CliConfig } from '@agent-bundle/runtime';
import type { ReactNode } from 'react';
import { overview } from '../coordination/overview.ts';
import { describeBoard } from '../domain/board-text.ts';
import { boardOf } from '../domain/board.ts';
import { worktree } from '../worktree.ts';

export const config = {
  description: 'Shows all work in this repository, who is on it, its conflicts, and an order in which to land it.',
  watch: 2,
  timeout: 120,
} satisfies CliConfig;

export default async function Board(): Promise<ReactNode> {
  if (!(await worktree())) return <Agent.Error>This directory is not in a worktree of a git repository.</Agent.Error>;
  const board = boardOf(await overview(), Date.now());
  return <Agent.Result value={board}>{describeBoard(board)}</Agent.Result>;
}
