import { basename } from 'node:path';
import { withSlashes } from '@agent-bundle/runtime/paths';
import { type ShellCommand, splitOptions } from '@agent-bundle/runtime/shell';
import { matchesPattern } from './command-pattern.ts';
import { ask, deny, type Finding } from './finding.ts';

/** Patterns of commands. `allow`, which only the person can set, also takes the names of rules. */
export type Policy = Record<'ask' | 'deny' | 'allow', readonly string[]>;

export const noPolicy: Policy = { ask: [], deny: [], allow: [] };

export const SETTINGS_REASON = "This changes the guard's own rules. Only the user may loosen them.";

/** `bash release.sh` is `./release.sh` too. */
function scriptOf({ program, args }: ShellCommand): Pick<ShellCommand, 'program' | 'args'>[] {
  if (!/^((ba|da|z|k)?sh|source|\.|node|tsx|python[\d.]*|ruby|perl|php)$/.test(program)) return [];
  const [script, ...rest] = splitOptions(args, 'o').rest;
  return script ? [{ program: basename(script), args: rest }] : [];
}

/** The rules that a project or the person has added. */
export function addedRules(command: ShellCommand, policy: Policy): Finding[] {
  const [denied, asked] = [policy.deny, policy.ask].map((patterns) =>
    patterns.find((pattern) => [command, ...scriptOf(command)].some((each) => matchesPattern(pattern, each))),
  );
  if (denied) return deny('project', `The rule "${denied}" forbids this command here. Leave it to the user.`);
  if (asked) return ask('project', `The rule "${asked}" asks the user before this command.`);
  const touchesSettings = command.files.some(
    ({ op, path, change }) =>
      op !== 'read' && change !== 'none' && /\/\.agent-bundle(\/guard(\.json|\/.*)?|\/\*)?\/?$/.test(withSlashes(path)),
  );
  return touchesSettings ? ask('settings', SETTINGS_REASON) : [];
}

export function isAllowed({ rule }: Finding, command: ShellCommand | undefined, { allow }: Policy): boolean {
  return allow.some((entry) => entry === rule || (command !== undefined && matchesPattern(entry, command)));
}
