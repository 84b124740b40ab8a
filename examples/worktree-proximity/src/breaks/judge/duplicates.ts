import { folderOf } from '../files.ts';
import type { Merge } from '../merge.ts';
import { type Definition, plainName, type Scope } from '../outline/model.ts';
import type { Break } from '../types.ts';
import type { Resolver } from './resolver.ts';

/** Names that each side has given to something of its own, where a name can be defined only once. */
export async function findDuplicates(merge: Merge, resolver: Resolver): Promise<Break[]> {
  const { clash } = resolver.language;
  const breaks: Break[] = [];
  for (const path of clash ? merge.changed[1] : []) {
    // Go's files share the scope of their folder.
    const isShared = path.endsWith('.go');
    for (const other of merge.changed[0].filter((each) =>
      isShared ? folderOf(each) === folderOf(path) : each === path,
    )) {
      const ours = await addedBy(0, other, merge, resolver);
      for (const second of await addedBy(1, path, merge, resolver)) {
        const first = ours.find(
          (each) => each.name === second.name && areTogether(each, second, isShared) && clash!(each, second),
        );
        if (!first) continue;
        const { origins, paths } = (await merge.fileAt(path))!;
        const symbol = [second.scope.owner, plainName(second.name)].filter(Boolean).join('.');
        const line = origins[1][second.line]!.line + 1;
        breaks.push({
          kind: 'duplicate',
          symbol,
          change: 'added',
          by: 'ours',
          definedIn: other,
          usedIn: paths[1],
          line,
        });
      }
    }
  }
  return breaks;
}

async function addedBy(side: 0 | 1, path: string, merge: Merge, resolver: Resolver): Promise<Definition[]> {
  const file = await merge.fileAt(path);
  const outline = file && !file.hasConflict ? await resolver.outlineOf(path) : undefined;
  return (
    outline?.definitions.filter(({ line, isConditional }) => !isConditional && file!.origins[side][line]?.isAdded) ?? []
  );
}

function areTogether({ scope: one }: Definition, { scope: other }: Definition, isShared: boolean): boolean {
  if (one === other) return true;
  // A type that has no name, or lies in a function, belongs to its own file.
  const isOfPackage = ({ kind, owner, parent }: Scope): boolean =>
    kind === 'module' || (owner !== undefined && parent?.kind === 'module');
  return isShared && isOfPackage(one) && isOfPackage(other) && one.owner === other.owner;
}
