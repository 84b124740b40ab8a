import { readOptions, type ShellCommand } from '@agent-bundle/runtime/shell';
import { matchesPattern, programsOf } from '../command-pattern.ts';
import { ask, deny, type Finding } from '../finding.ts';
import { isDisk } from '../kinds.ts';
import type { Step } from '../line.ts';
import { clouds } from '../tables/clouds.ts';
import { containers } from '../tables/containers.ts';
import { databases } from '../tables/databases.ts';
import { forges } from '../tables/forges.ts';
import { infrastructure } from '../tables/infrastructure.ts';
import { kubernetes } from '../tables/kubernetes.ts';
import { system } from '../tables/system.ts';
import { versionControl } from '../tables/version-control.ts';

export const tables = [infrastructure, kubernetes, clouds, containers, databases, forges, versionControl, system];

const rows = tables.flatMap((table) =>
  Object.entries(table.rules).flatMap(([loss, patterns]) => patterns.map((pattern) => ({ table, loss, pattern }))),
);
const rowsByProgram = new Map<string, typeof rows>();
for (const row of rows)
  for (const program of programsOf(row.pattern))
    rowsByProgram.set(program, [...(rowsByProgram.get(program) ?? []), row]);

function changesNothing({ args }: ShellCommand): boolean {
  return (
    args.some((arg) =>
      /^(--?help|--dry-?run(=(client|server|true))?|--preview-only|--what-if|-whatif|--generate-cli-skeleton)$/i.test(
        arg,
      ),
    ) ||
    args.at(-1) === 'help' ||
    args.at(-1) === '-h'
  );
}

/** Asks about the commands that the tables list. What they destroy is out of git's sight. */
export function listedCommands({ command }: Step): Finding[] {
  const { program, args } = command;
  const disk = /^(mkfs(\..+)?|mke2fs|mkswap|mkntfs|newfs.*)$/.test(program) && readOptions(args).operands.find(isDisk);
  if (disk) return deny('disk', `This overwrites the disk ${disk}. Leave that to the user.`);
  const row = rowsByProgram.get(program)?.find(({ pattern }) => matchesPattern(pattern, command));
  return row && !changesNothing(command)
    ? ask(row.table.name, `This ${program} command destroys ${row.loss}. ${row.table.safeWay}`)
    : [];
}
