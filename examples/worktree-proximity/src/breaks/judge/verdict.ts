import { type Definition, parameterOf, plainName, type Use } from '../outline/model.ts';
import type { Break } from '../types.ts';
import { faultsOf, requiredCount } from './faults.ts';
import { guessOwner } from './guess.ts';
import type { Found, Resolver, Value } from './resolver.ts';
import { isRetyped } from './retyped.ts';

export type Verdict = Pick<Break, 'symbol' | 'change' | 'definedIn'>;

/** One use, in the side that added it or in the merge. */
export interface Placed {
  use: Use;
  resolver: Resolver;
}

/** Why a use that works on its own side fails in the merge. `suspects` are the files that the other side changed. */
export async function judge(own: Placed, merged: Placed, suspects: string[]): Promise<Verdict | undefined> {
  const [before, after] = await meanings(own, merged, suspects);
  const { use, resolver } = own;
  if (after === 'unknown') return undefined;
  if (use.steps.length === 1 && after === 'absent') {
    const verdict = lostName(own, merged);
    if (verdict !== 'not declared') return verdict;
  }
  if (typeof before === 'string' || before[0]!.isListMethod) return undefined;

  const { definition, named } = before[0]!;
  const say = (change: Verdict['change']): Verdict => ({ ...describe(definition), change });
  if (after === 'absent') {
    // A parameter's type is not lost when it gives way to a library's.
    if (parameterOf(use.steps.at(-1)!) !== undefined) return undefined;
    const { builtIn, universal } = resolver.language;
    const isStillThere =
      definition.isOverride || (use.steps.length === 1 ? builtIn : universal)?.test(use.steps.at(-1)!);
    return isStillThere ? undefined : say('removed');
  }
  if (isVisible(before, own) && !isVisible(after, merged)) return say('hidden');

  const known = await faultsOf(use, before, resolver);
  const faults = await faultsOf(merged.use, after, merged.resolver);
  if (faults.some((fault) => !known.includes(fault))) return say('changed');
  if (named && definition.parameters && (await isAboutToBeCalled(own)) && leastRequired(after) > leastRequired(before))
    return say('changed');

  if (before.length > 1 || after.length > 1 || known.length > 0) return undefined;
  const [old, now] = [await versionOf(before[0]!, own), await versionOf(after[0]!, merged)];
  return old && now && (await isRetyped([use, merged.use], old, now)) ? say('changed') : undefined;
}

/** What a use's last step means on each side. If an earlier step fails, that is the fault of another use. */
async function meanings(own: Placed, merged: Placed, suspects: string[]): Promise<[Found, Found]> {
  const { steps } = own.use;
  if (steps.length > 1) {
    const ownerIn = ({ use, resolver }: Placed): Promise<Found> =>
      resolver.resolve({ ...use, steps: use.steps.slice(0, -1) });
    const before = await own.resolver.resolve(own.use);
    if (before === 'unknown') return guess(own, merged, suspects);
    if (before === 'absent' || (await isLost(await ownerIn(merged), merged.resolver))) return ['unknown', 'unknown'];
  }
  return [await own.resolver.resolve(own.use), await merged.resolver.resolve(merged.use)];
}

/** Whether something, or the type of a value, is no longer known. */
async function isLost(found: Found, resolver: Resolver, depth = 0): Promise<boolean> {
  if (typeof found === 'string' || depth > 10) return true;
  const { kind, target } = found[0]!.definition;
  return (
    kind === 'value' && !found[0]!.lists && (!target || isLost(await resolver.resolve(target), resolver, depth + 1))
  );
}

async function guess(own: Placed, merged: Placed, suspects: string[]): Promise<[Found, Found]> {
  const before = await guessOwner(own.use, suspects, own.resolver);
  const outline = before && (await merged.resolver.outlineOf(before.scope.path));
  const after = outline?.definitions.find(({ name, kind }) => name === before!.name && kind === 'type');
  if (!before || !after) return ['unknown', 'unknown'];
  const memberOf = (definition: Definition, { use, resolver }: Placed): Promise<Found> =>
    resolver.member({ definition, lists: 0, isInstance: true }, use.steps.at(-1)!);
  const found = await memberOf(after, merged);
  // If another type has it now, the receiver may as well be of that type.
  if (found === 'absent' && (await guessOwner(merged.use, suspects, merged.resolver))) return ['unknown', 'unknown'];
  return [await memberOf(before, own), found];
}

/** For a name that its own file declared or imported, and no longer does. */
function lostName(own: Placed, merged: Placed): Verdict | 'not declared' | undefined {
  const declared = own.resolver.declarationOf(own.use);
  if (!declared || merged.resolver.declarationOf(merged.use)) return 'not declared';
  if (declared.isOverride || own.resolver.language.builtIn.test(declared.name)) return undefined;
  return { ...describe(declared), change: 'removed' };
}

function describe({ name, scope, files }: Definition): Omit<Verdict, 'change'> {
  if (files) return { symbol: name, definedIn: files[0] ?? scope.path };
  const isConstructor = name === 'new()';
  const parts = [scope.owner, isConstructor ? '' : plainName(name)].filter(Boolean);
  return { symbol: parts.join('.'), definedIn: scope.path };
}

function isVisible(values: Value[], { use, resolver }: Placed): boolean {
  const { canSee } = resolver.language;
  return values.some(
    ({ definition, named = definition }) => !named.visibility || canSee?.(named, use.scope.path) !== false,
  );
}

/** An import that nothing uses yet is there for a call that its author is about to write. */
async function isAboutToBeCalled({ use, resolver }: Placed): Promise<boolean> {
  if (!use.importedAs) return false;
  const { uses } = (await resolver.outlineOf(use.scope.path))!;
  return !uses.some(({ steps }) => steps[0] === use.importedAs);
}

function leastRequired(values: Value[]): number {
  return Math.min(...values.map(({ definition }) => requiredCount(definition)));
}

async function versionOf(
  value: Value,
  { use, resolver }: Placed,
): Promise<Parameters<typeof isRetyped>[1] | undefined> {
  const [definition, overload] = use.call ? await resolver.callees(value) : [value.definition];
  const isShifted = use.call && definition?.hasReceiver && !value.isBound && definition === value.definition;
  return definition && !overload && !isShifted ? { definition, resolver } : undefined;
}
