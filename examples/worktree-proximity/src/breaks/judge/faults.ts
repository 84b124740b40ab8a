import type { Call, Definition, Parameter, Scope, Use } from '../outline/model.ts';
import type { Resolver, Value } from './resolver.ts';

/**
 * What is wrong with a use of something that exists. A fault is a key, and counts only if the user's own side does
 * not have it too, so what is misread here is misread twice and cancels out.
 */
export async function faultsOf(use: Use, values: Value[], resolver: Resolver): Promise<string[]> {
  const options: string[][] = [];
  for (const value of values) {
    if (use.gives) options.push(await lacking(use, value, resolver));
    else if (use.implementer) options.push(await unimplemented(use, value, resolver));
    else if (use.override) options.push(differences(value.definition, use.override));
    else if (use.call)
      for (const callee of await calleesOf(value, resolver)) options.push(callFaults(use, value, callee, resolver));
  }
  // One overload that fits is enough.
  return options.toSorted((one, other) => one.length - other.length)[0] ?? [];
}

/** A method of a base type may be an overload that fits. */
async function calleesOf(value: Value, resolver: Resolver): Promise<Definition[]> {
  const callees = await resolver.callees(value);
  const { name, scope, kind } = value.definition;
  if (callees.length === 0) return [value.definition];
  if (!resolver.language.seesMembers || kind !== 'function' || name === resolver.language.constructorName)
    return callees;
  const bases = await withBases([scope], resolver);
  return [...callees, ...bases.flatMap(({ names }) => names.get(name) ?? [])];
}

function callFaults({ call, fate }: Use, value: Value, callee: Definition, { language }: Resolver): string[] {
  const { parameters, hasReceiver, results, isAsync } = callee;
  if (!parameters) return [];
  const lacksReceiver = hasReceiver && value.definition === callee && !value.isBound;
  const faults = argumentFaults(
    call!,
    lacksReceiver && language.passesReceiver ? [{ name: 'self' }, ...parameters] : parameters,
  );
  if (lacksReceiver && !language.passesReceiver) faults.push('receiver');
  if (call!.results !== undefined && results !== undefined && call!.results !== results) faults.push('results');
  if (isAsync && fate && fate !== 'awaited' && fate !== 'returned') faults.push('await');
  return faults;
}

function argumentFaults({ literals, names, isSpread }: Call, parameters: Parameter[]): string[] {
  const takes = (what: Parameter['takes']): Parameter[] => parameters.filter((each) => each.takes === what);
  const open = [...takes(undefined).slice(literals.length), ...takes('name')];
  const lacked = isSpread ? [] : open.filter(({ name, isOptional }) => !isOptional && !names.includes(name));
  const strays =
    takes('other names').length > 0 ? [] : names.filter((given) => !open.some(({ name }) => name === given));
  const hasTooMany = literals.length > takes(undefined).length && takes('other places').length === 0;
  return [...lacked.map((_, index) => `lacks ${index}`), ...strays, ...(hasTooMany ? ['too many'] : [])];
}

export function requiredCount({ parameters = [] }: Definition): number {
  return parameters.filter(({ isOptional, takes }) => !isOptional && !takes?.startsWith('other')).length;
}

function differences(declared: Definition, given: Definition): string[] {
  const [wanted, has] = [declared.parameters, given.parameters];
  if (!wanted || !has) return [];
  // A function that takes any more arguments may also ignore some.
  const mayTakeFewer = given.scope.path.match(/\.[cm]?[jt]sx?$/);
  const fits = mayTakeFewer ? requiredCount(given) <= wanted.length : wanted.length === has.length;
  return fits && declared.results === given.results ? [] : [declared.name];
}

async function lacking({ gives }: Use, { definition }: Value, resolver: Resolver): Promise<string[]> {
  const demanded = await demandsOf(definition, gives!.demand, resolver);
  return demanded.map(({ name }) => name).filter((name) => !gives!.names.includes(name));
}

async function unimplemented(use: Use, { definition }: Value, resolver: Resolver): Promise<string[]> {
  const demanded = await demandsOf(definition, 'method', resolver);
  const found = demanded.length > 0 ? await resolver.resolve(use.implementer!) : 'unknown';
  if (typeof found === 'string' || found[0]!.definition.kind !== 'type' || found[0]!.definition.isInterface) return [];
  const scopes = await withBases((await resolver.scopesOf(found[0]!.definition)) ?? [], resolver);
  const isMet = (wanted: Definition): boolean =>
    resolver.language.universal?.test(wanted.name) === true ||
    scopes.some(({ names }) =>
      names.get(wanted.name)?.some((given) => given.demand !== 'method' && differences(wanted, given).length === 0),
    );
  return demanded.filter((wanted) => !isMet(wanted)).map(({ name }) => name);
}

async function demandsOf(type: Definition, demand: Definition['demand'], resolver: Resolver): Promise<Definition[]> {
  const scopes = await withBases(type.members ? [type.members] : [], resolver);
  // A TypeScript interface demands of a class what it demands of a literal.
  const counts = (each: Definition): boolean =>
    each.demand === demand || (demand === 'method' && type.isInterface === true && each.demand === 'field');
  return scopes.flatMap(({ names }) => [...names.values()].flat().filter(counts));
}

/** Some scopes, and those of all the types that they inherit from. */
export async function withBases(scopes: Scope[], resolver: Resolver): Promise<Scope[]> {
  const all = new Set(scopes);
  for (const { includes, kind } of all) {
    for (const include of kind === 'type' ? includes : []) {
      const found = await resolver.resolve(include);
      for (const { definition } of typeof found === 'string' ? [] : found)
        for (const scope of (await resolver.scopesOf(definition)) ?? []) all.add(scope);
    }
  }
  return [...all];
}
