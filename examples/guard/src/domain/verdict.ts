import type { Tool } from '@agent-bundle/runtime';
import { readShell, type ShellReading, UNKNOWN } from '@agent-bundle/runtime/shell';
import { ask, type Finding } from './finding.ts';
import type { Rule, Step } from './line.ts';
import { NoAnswer, type Place } from './place.ts';
import { addedRules, isAllowed, noPolicy, type Policy } from './policy.ts';
import { archive } from './rules/archive.ts';
import { aliasesFor, git } from './rules/git/index.ts';
import { overwrite } from './rules/overwrite.ts';
import { removal } from './rules/removal.ts';
import { requests } from './rules/requests.ts';
import { search, secretLines } from './rules/search.ts';
import { secret, secretFile } from './rules/secret.ts';
import { listedCommands } from './rules/tables.ts';
import { unpacking } from './rules/unpacking.ts';
import { gapsIn, withLikelyProgram } from './rules/unreadable.ts';
import { searchOfTool } from './searches.ts';

export interface Verdict {
  reading: ShellReading;
  /** The gravest thing that the line would do. Absent if the guard has no objection. */
  finding?: Finding;
}

const rules: Rule[] = [overwrite, removal, git, secret, search, archive, unpacking, listedCommands, requests];
const MAX_COMMANDS = 2000;

/** Where the guard cannot find out what is at stake, it stops. */
function unanswered(error: unknown): Finding[] {
  if (!(error instanceof NoAnswer)) throw error;
  return ask(
    'unreadable',
    `The guard cannot tell what this would lose: ${error.message}. Check with git status, and let the user confirm.`,
  );
}

async function judgeStep(step: Step, policy: Policy): Promise<Finding[]> {
  const findings = addedRules(step.command, policy);
  for (const rule of rules) {
    try {
      findings.push(...(await rule(step)));
    } catch (error) {
      findings.push(...unanswered(error));
    }
  }
  return findings.filter((finding) => !isAllowed(finding, step.command, policy));
}

export async function judgeCommand(line: string, place: Place, policy: Policy = noPolicy): Promise<Verdict> {
  const read = (gitAliases?: Record<string, string>): ShellReading =>
    readShell(line, {
      cwd: place.cwd,
      env: { HOME: place.home, TMPDIR: place.temporary[0] },
      shell: place.hasPowerShell ? 'both' : 'posix',
      isFolder: (path) => place.kindOf(path) === 'folder',
      gitRoot: place.project,
      gitAliases,
    });
  const findings: Finding[] = [];
  let reading = read();
  const aliases = await aliasesFor(reading.commands, place).catch((error) => void findings.push(...unanswered(error)));
  if (aliases) reading = read(aliases);
  if (reading.commands.length > MAX_COMMANDS) reading.gaps.push({ kind: 'limit', reason: 'it runs too many commands' });

  const commands = reading.commands.slice(0, MAX_COMMANDS).map(withLikelyProgram);
  for (const [index, command] of commands.entries()) {
    findings.push(...(await judgeStep({ command, earlier: commands.slice(0, index), place }, policy)));
    if (findings.some(({ decision }) => decision === 'deny')) break;
  }
  findings.push(...gapsIn(reading, line).filter((finding) => !isAllowed(finding, undefined, policy)));
  const finding = findings.find(({ decision }) => decision === 'deny') ?? findings[0];
  return { reading, finding: finding && { ...finding, reason: finding.reason.replaceAll(UNKNOWN, '…') } };
}

/** Why one of these absolute paths may not be read, if one may not. */
export function judgeReads(paths: string[], place: Place): Finding | undefined {
  return paths.flatMap((path) => secretFile(path, place))[0];
}

/** Why a host's own search tool may not run, if it may not. */
export async function judgeSearch(tool: Tool, place: Place): Promise<Finding | undefined> {
  return (await searchOfTool(tool, place).then(secretLines).catch(unanswered))[0];
}
