import type { Tool } from '@agent-bundle/runtime';
import type { Finding } from './finding.ts';
import type { Place } from './place.ts';
import { archive } from './rules/archive.ts';
import { disk } from './rules/disk.ts';
import { git } from './rules/git.ts';
import { removal } from './rules/removal.ts';
import { search, secretLines } from './rules/search.ts';
import { secret, secretFile } from './rules/secret.ts';
import { searchOfTool } from './searches.ts';
import { readCommand } from './shell/invocations.ts';

const rules = [disk, removal, git, secret, search, archive];

/** The gravest thing that a command line would do, or undefined if the guard has no objection. */
export function judgeCommand(command: string, place: Place): Finding | undefined {
  const readings = [readCommand(command, place), ...(place.hasPowerShell ? [readCommand(command, place, true)] : [])];
  const invocations = readings.flatMap((reading) => reading.invocations);
  // One shell's syntax is often a mistake to the other.
  const syntaxError = readings.every((reading) => reading.syntaxError) && readings[0]!.syntaxError;
  const gap = readings.find((reading) => reading.gap)?.gap ?? syntaxError;
  const findings = invocations.flatMap((invocation) => rules.flatMap((rule) => rule(invocation, place)));
  if (gap) {
    findings.push({ decision: 'ask', rule: 'unreadable', reason: `The guard cannot check this command: ${gap}.` });
  }
  return findings.find(({ decision }) => decision === 'deny') ?? findings[0];
}

/** Why one of these absolute paths may not be read, if one may not. */
export function judgeReads(paths: string[], place: Place): Finding | undefined {
  return paths.flatMap((path) => secretFile(path, place))[0];
}

/** Why a host's own search tool may not run, if it may not. */
export function judgeSearch(tool: Tool, place: Place): Finding | undefined {
  const found = searchOfTool(tool, place);
  return found && secretLines(found)[0];
}
