import type { Finding } from '../finding.ts';
import type { Place } from '../place.ts';
import { type Search, searchOfCommand } from '../searches.ts';
import type { Invocation } from '../shell/invocations.ts';

/** Stops a search only if it would really print a line of a secret file. */
export function secretLines({ secrets, prints }: Search): Finding[] {
  return secrets
    .filter(({ lines }) => lines().some(prints))
    .map(({ path }) => ({
      decision: 'deny',
      rule: 'secret',
      reason: `This search would print a line of ${path}, which looks like a file of secrets. Exclude that file, search a narrower folder, or list only the names of files.`,
    }));
}

export function search(invocation: Invocation, place: Place): Finding[] {
  const found = searchOfCommand(invocation, place);
  return found ? secretLines(found) : [];
}
