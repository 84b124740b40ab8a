import { existsSync } from 'node:fs';
import { findWorkspace } from '../../identity/workspace.ts';
import { resolvePath } from '../../platform/paths/index.ts';
import { localPaths } from '../../platform/paths/paths.ts';
import { ledgerDirectory, type StoreKey } from '../../store/location/directories.ts';
import { NoticeError } from '../../store/notices/errors.ts';
import type { Recipient } from '../../store/notices/handle.ts';
import { checkRecipient } from '../../store/notices/validation.ts';

/** Two machines may have worktrees at the same path, so in a shared store a path goes with its machine. */
export function onMachine(machine: string | undefined, path: string): string {
  return machine ? `${machine}:${path}` : path;
}

/** Names a worktree as its own agents do, and refuses one whose agents would never look in this ledger. */
export function resolveRecipient(given: Recipient, storeKey: StoreKey, machine: string | undefined): Recipient {
  const recipient = checkRecipient(given);
  if (!('worktree' in recipient)) return recipient;
  if (machine && /^[0-9a-f]{12}:([\\/]|[A-Z]:)/.test(recipient.worktree)) return recipient;
  return { worktree: onMachine(machine, rootAt(resolvePath(storeKey.cwd, recipient.worktree), storeKey)) };
}

function rootAt(path: string, storeKey: StoreKey): string {
  // It may have been removed a moment ago, which is no fault of the sender's.
  if (!existsSync(path)) return path;

  const workspace = findWorkspace(path);
  if (!workspace.available || workspace.value.root !== localPaths.followLinks(path, path)) {
    throw new NoticeError('invalid-recipient', `${path} is not the root of a git worktree.`);
  }
  if (ledgerDirectory({ ...storeKey, workspace }) !== ledgerDirectory(storeKey)) {
    throw new NoticeError('invalid-recipient', `${path} is a worktree of another repository.`);
  }
  return workspace.value.root;
}
