import { deny, type Finding } from '../finding.ts';
import type { Step } from '../line.ts';
import { type Search, searchOfCommand } from '../searches.ts';
import { printsNothing } from './secret-use.ts';

/** Stops a search only if it would really print a line of a secret file. */
export async function secretLines(search: Search | undefined): Promise<Finding[]> {
  for (const { path, lines } of search?.secrets ?? []) {
    if (!(await lines()).some(search!.prints)) continue;
    return deny(
      'secret',
      `This search would print a line of ${path}, which looks like a file of secrets. Exclude that file, search a narrower folder, or list only the names of files.`,
    );
  }
  return [];
}

export async function search({ command, place }: Step): Promise<Finding[]> {
  return command.isRemote || (command.stdout && printsNothing(command))
    ? []
    : secretLines(await searchOfCommand(command, place));
}
