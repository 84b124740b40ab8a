import { type Definition, plainName, type Use } from '../outline/model.ts';
import type { Resolver } from './resolver.ts';

/**
 * The type that a member is taken from, where its receiver's type is not written down: the one type in the changed
 * files that has such a member, if the names make a namesake unlikely.
 */
export async function guessOwner(use: Use, paths: string[], resolver: Resolver): Promise<Definition | undefined> {
  const step = use.steps.at(-1)!;
  const name = plainName(step);
  if (use.receiver === undefined || resolver.language.universal?.test(step)) return undefined;
  const members: Definition[] = [];
  for (const path of resolver.files.changed) {
    if (!(await resolver.mentions(path, name.replace(/^#/, '')))) continue;
    const outline = await resolver.outlineOf(path);
    members.push(...(outline?.definitions.filter((each) => each.name === step && each.scope.owner) ?? []));
  }
  const owners = new Set(members.map(({ scope }) => scope.owner!));
  if (owners.size !== 1 || members.some(({ isOverride }) => isOverride)) return undefined;
  const [owner] = [...owners] as [string];
  const { path } = members[0]!.scope;
  if (!paths.includes(path)) return undefined;

  const words = wordsOf(name).length;
  const isNamedAlike = wordsOf(use.receiver).at(-1) === wordsOf(owner).at(-1);
  const isInSight = (await resolver.files.read(use.scope.path))!.includes(owner);
  if (!(isNamedAlike || (isInSight && words >= 2 && name.length >= 10) || (words >= 3 && name.length >= 16)))
    return undefined;
  return (
    (await resolver.outlineOf(path))!.definitions.find((each) => each.name === owner && each.kind === 'type') ??
    undefined
  );
}

function wordsOf(text: string): string[] {
  return (text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}
