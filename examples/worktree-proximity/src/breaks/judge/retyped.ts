import { CALL, type Definition, type Reference, type Use } from '../outline/model.ts';
import { withBases } from './faults.ts';
import type { Resolver } from './resolver.ts';

export interface Version {
  definition: Definition;
  resolver: Resolver;
}

/** Whether a type that a use depends on gave way to one that shares no value with it. */
export async function isRetyped([use, mergedUse]: [Use, Use], before: Version, after: Version): Promise<boolean> {
  if (!before.resolver.language.types) return false;
  const differ = async (from: Reference | undefined, to: Reference | undefined, literal?: string): Promise<boolean> => {
    if (!from?.text || !to?.text || from.text === to.text) return false;
    const [given, wanted] = [await sortsOf(from, before.resolver, true), await sortsOf(to, after.resolver, false)];
    if (literal) return literal !== 'nothing' && wanted?.some((sort) => takesLiteral(sort, literal)) === false;
    if (!given || !wanted || (await isRenamed(from, before.resolver, after.resolver))) return false;
    return !given.some((sort) => wanted.some((other) => overlap(sort, other)));
  };

  const [old, now] = [before.definition, after.definition];
  for (const [index, literal] of use.call?.literals.entries() ?? []) {
    if (!(await differ(old.parameters?.[index]?.type, now.parameters?.[index]?.type, literal))) continue;
    // A change of type is often made throughout, and then the argument has changed with the parameter.
    const was = await writtenType(use.arguments?.[index], before.resolver);
    if (was === (await writtenType(mergedUse.arguments?.[index], after.resolver))) return true;
  }
  for (const [index, { type }] of use.override?.parameters?.entries() ?? [])
    if (type && (await differ(old.parameters?.[index]?.type, now.parameters?.[index]?.type))) return true;

  const isValueUsed = use.override !== undefined || use.fate === 'needed' || use.fate === 'returned';
  if (!isValueUsed || (old.kind === 'function' && !use.call && !use.override)) return false;
  // What is returned flows the other way: the new type must do where the old one did.
  const [from, to] = [old.target, now.target];
  if (!from?.text || !to?.text || from.text === to.text || (await isRenamed(from, before.resolver, after.resolver)))
    return false;
  const [wanted, given] = [await sortsOf(from, before.resolver, false), await sortsOf(to, after.resolver, true)];
  return !!given && !!wanted && !given.some((sort) => wanted.some((other) => overlap(sort, other)));
}

/** The type that is written for a value, or for the function or variable that it came from. */
async function writtenType(value: Reference | undefined, resolver: Resolver, depth = 0): Promise<string | undefined> {
  if (!value || value.text || depth > 10) return value?.text;
  const found = await resolver.resolve(
    value.steps.at(-1) === CALL ? { ...value, steps: value.steps.slice(0, -1) } : value,
  );
  return typeof found === 'string' ? undefined : writtenType(found[0]!.definition.target, resolver, depth + 1);
}

/** A sort may have a second part, as `number u32` and the literal type `text left` do. */
function overlap(one: string, other: string): boolean {
  return one === other || one.startsWith(`${other} `) || other.startsWith(`${one} `);
}

function takesLiteral(sort: string, literal: string): boolean {
  return overlap(sort, literal) || sort.startsWith('named literal');
}

/** Values of a type that only has a new name go on fitting. */
async function isRenamed(type: Reference, before: Resolver, after: Resolver): Promise<boolean> {
  const found = await before.resolve(type);
  if (typeof found === 'string') return false;
  const { name, scope } = found[0]!.definition;
  const outline = await after.outlineOf(scope.path);
  return !outline?.definitions.some((each) => each.name === name && each.kind === 'type');
}

/** Undefined if the type may take anything, for all that is known. */
async function sortsOf(type: Reference, resolver: Resolver, withAncestors: boolean): Promise<string[] | undefined> {
  const { sortOf, areNominal } = resolver.language.types!;
  const alternatives = /[<({]/.test(type.text!) ? [type.text!] : type.text!.split('|').map((text) => text.trim());
  const sorts = alternatives.filter(Boolean).map(sortOf);
  if (!sorts.includes(undefined)) return sorts as string[];
  const found = alternatives.length === 1 ? await resolver.resolve(type) : 'unknown';
  if (typeof found === 'string') return undefined;
  const { definition, lists } = found[0]!;
  if (definition.kind !== 'type' || lists > 0) return undefined;
  if (!areNominal) return definition.members?.names.size ? ['object'] : undefined;
  if (definition.isInterface) return undefined;
  const mark = /^[*&]/.exec(type.text!)?.[0] ?? '';
  // Go's `type Cents int` takes the literals that `int` does.
  if (definition.target) return [`named literal ${mark}${definition.name}`];
  const scopes =
    withAncestors && resolver.language.seesMembers
      ? await withBases([definition.members!], resolver)
      : [definition.members];
  return scopes.map((scope) => `named ${mark}${scope?.owner}`);
}
