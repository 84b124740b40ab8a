import { basename, dirname, join } from 'node:path';
import { withSlashes } from '@agent-bundle/runtime/paths';
import type { Finding } from '../finding.ts';
import { contains, type Place } from '../place.ts';
import { locate, type Invocation } from '../shell/invocations.ts';
import { readOptions } from '../shell/options.ts';
import { UNKNOWN } from '../shell/words.ts';

/** The real path that a removal would empty. `folder/*` is as bad as `folder`, and only `link/` follows the link. */
function reach(target: string, cwd: string, { realPath }: Place): string {
  const folder = withSlashes(target).replace(/(^|\/)(\.?\*+\/?)+$/, '$1./');
  const path = locate(cwd, folder);
  const real = (each: string): string =>
    realPath(each) ?? (dirname(each) === each ? each : join(real(dirname(each)), basename(each)));
  const entry = join(real(dirname(path)), basename(path));
  // `.GIT` may be `.git`, and the disk knows.
  const isSameName = real(path).toLowerCase() === entry.toLowerCase();
  return isSameName || /\/\.?$/.test(folder) ? real(path) : entry;
}

function lossAt(path: string, recursive: boolean, { project, home, temporary }: Place): string | undefined {
  if (contains(path, home)) return path === home ? 'the home folder' : `${path}, and the home folder with it`;
  if (contains(path, project)) return 'the whole project';
  // An agent that was started in the home folder has no project to be free in.
  if (contains(project, path) && !contains(project, home)) {
    return recursive && /\/\.git(\/(objects|refs)(\/.*)?)?$/.test(withSlashes(path))
      ? "the repository's history"
      : undefined;
  }
  const scratch = temporary.some(
    (folder) => folder !== path && contains(folder, path) && (!contains(home, path) || contains(home, folder)),
  );
  return scratch ? undefined : `${path}, outside the project`;
}

/** Stops `rm` and its like from reaching past the project's own files and temporary folders. */
export function removal({ program, args, cwd }: Invocation, place: Place): Finding[] {
  const options = readOptions(args);
  const deletes = program === 'rm' || program === 'shred';
  const recursive = options.has(...(deletes ? ['r'] : []), 'R', 'recursive');
  const changesOwner = ['chmod', 'chown', 'chgrp'].includes(program) && recursive;
  if (!deletes && !changesOwner) return [];

  const targets = options.operands.slice(deletes ? 0 : 1).flatMap((target) => [target, ...place.glob(target, cwd)]);
  return targets.flatMap((target): Finding[] => {
    if (target === '') return [];
    if (locate(cwd, target).includes(UNKNOWN)) {
      // Unknown text may be empty, as in the classic `rm -rf "$DIR/"`.
      const worst = target.replaceAll(UNKNOWN, '') || '.';
      const safe = !cwd.includes(UNKNOWN) && !lossAt(reach(worst, cwd, place), recursive, place);
      const reason = `The target of this recursive ${program} is known only once it runs. Spell out the path.`;
      return recursive && !safe ? [{ decision: 'ask', rule: 'removal', reason }] : [];
    }
    const path = reach(target, cwd, place);
    if (changesOwner && contains(place.project, path) && !contains(path, place.home)) return [];
    const loss = lossAt(path, recursive, place);
    if (!loss) return [];
    const reason = `${program} would ${deletes ? 'delete' : 'change the permissions of'} ${loss}. Name what you mean inside the project, or leave this to the user.`;
    return [{ decision: recursive || target.includes('*') ? 'deny' : 'ask', rule: 'removal', reason }];
  });
}
