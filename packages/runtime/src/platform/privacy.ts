import { execFileSync } from 'node:child_process';
import { chmodSync, realpathSync, statSync } from 'node:fs';
import { userInfo } from 'node:os';
import { win32 } from 'node:path';
import { systemProgram } from './programs.ts';
import { system } from './system.ts';

/** Closes a folder and all in it to other users, or throws. `isShared`: another user may have made it first. */
export function keepPrivate(folder: string, isShared: boolean = false): void {
  if (process.platform !== 'win32') {
    if (statSync(folder).uid !== system.userId) throw new Error(`${folder} belongs to another user`);
    return chmodSync(folder, 0o700);
  }
  // Modes mean nothing on Windows, and Node cannot tell a file's owner. But an account's profile is its own.
  if (isInProfile(realpathSync.native(folder), realpathSync.native(userInfo().homedir))) return;
  if (isShared) throw new Error(`${folder} is outside this user's profile`);
  const run = (program: string, args: string[]): string =>
    execFileSync(systemProgram(program), args, { encoding: 'latin1', stdio: 'pipe', windowsHide: true });
  run('icacls.exe', [folder, ...onlyFor(run('whoami.exe', ['/user']))]);
}

export function isInProfile(folder: string, profile: string): boolean {
  return win32.join(folder, '\\').toLowerCase().startsWith(win32.join(profile, '\\').toLowerCase());
}

/** The options of `icacls`, given what `whoami /user` prints. They use ids, because names are translated. */
export function onlyFor(whoami: string): string[] {
  const user = /S-1(-\d+)+\s*$/.exec(whoami)?.[0].trim();
  if (!user) throw new Error('Windows did not say who this user is');
  const systemAccount = 'S-1-5-18';
  const grants = [user, systemAccount].map((id) => `*${id}:(OI)(CI)F`);
  return ['/inheritance:r', '/grant:r', ...grants];
}
