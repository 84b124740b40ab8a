import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { EventName, Memos } from '@agent-bundle/runtime/host';
import { type Fields, fieldsOf, textOf } from '../common/fields.ts';
import { ancestorsOf } from '../common/walk.ts';

// A subagent in a worktree runs its commands and searches there, but its payloads name the session's directory.
// So the call that starts it is noted, and matched with its start.

interface Delegation {
  /** Where the subagent works, unless it gets a new worktree. */
  folders: string[];
  /** If it does, the worktrees that were there before. */
  earlier?: string[];
}

/** The folders in which Qwen Code may keep worktrees for a session in `cwd`. */
export function worktreeFolders(cwd: string): string[] {
  return ancestorsOf(cwd)
    .map((folder) => join(folder, '.qwen/worktrees'))
    .filter(existsSync);
}

function agentWorktrees(cwd: string): string[] {
  return worktreeFolders(cwd).flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (name.startsWith('agent-') ? join(folder, name) : [])),
  );
}

function keyOf(kind: 'delegation' | 'folders', native: Fields, id: unknown): string {
  return `${kind}:qwen:${textOf(native.session_id)}:${textOf(id)}`;
}

/** Where a subagent may work, if not in the session's directory. Those that get a worktree at once cannot be told apart. */
export function foldersOfAgent(native: Fields, memos: Memos): string[] {
  return native.agent_id
    ? (memos.get<string[]>(keyOf('folders', native, native.agent_id)) ?? []).filter(existsSync)
    : [];
}

export function watchWorktrees(event: EventName, native: Fields, memos: Memos): void {
  const cwd = textOf(native.cwd);
  if (event === 'tool/before') {
    const { working_dir: given, isolation } = fieldsOf(native.tool_input);
    const inherited = foldersOfAgent(native, memos);
    const bases = inherited.length > 0 ? inherited : [cwd];
    const folders = textOf(given).trim() ? bases.map((base) => resolve(base, textOf(given).trim())) : inherited;
    const earlier = isolation === 'worktree' && !textOf(given).trim() ? bases.flatMap(agentWorktrees) : undefined;
    return memos.set(keyOf('delegation', native, native.tool_call_id), { folders, earlier } satisfies Delegation);
  }
  // A subagent's id is its type, and the id of the call that started it.
  const key = keyOf('delegation', native, textOf(native.agent_id).slice(textOf(native.agent_type).length + 1));
  const delegation = memos.get<Delegation>(key);
  if (!delegation) return;
  const { folders, earlier } = delegation;
  const own = earlier ? [cwd, ...folders].flatMap(agentWorktrees).filter((path) => !earlier.includes(path)) : folders;
  memos.set(keyOf('folders', native, native.agent_id), [...new Set(own)]);
  memos.delete(key);
}
