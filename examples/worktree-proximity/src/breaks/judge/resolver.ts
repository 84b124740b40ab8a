import { type Files, once } from '../files.ts';
import type { Language } from '../languages/language.ts';
import {
  CALL,
  type Definition,
  ITEM,
  LIST,
  type Outline,
  parameterOf,
  plainName,
  type Reference,
  type Scope,
  specifierOf,
  UNKNOWN,
} from '../outline/model.ts';
import { readOutline } from '../outline/read.ts';

/** References that lead to each other further than this are given up. */
const MAX_DEPTH = 30;

export interface Value {
  definition: Definition;
  /** How many lists lie around it. */
  lists: number;
  isInstance: boolean;
  /** Whether it was taken from an instance, and not from a type or a module. */
  isBound?: boolean;
  /** The definition that had the name, before any alias was followed. */
  named?: Definition;
  /** It is a method of a list, whose call gives this value. */
  isListMethod?: boolean;
  /** The specifier of a module. */
  specifier?: string;
}

/** `absent` is what the repository does not define, a library's names included. Of `unknown`, nothing can be said. */
export type Found = Value[] | 'absent' | 'unknown';

/** What is being looked up at this moment, outermost first. It ends circles. */
type Trail = readonly unknown[];

/** Follows references through one version of a repository. */
export class Resolver {
  readonly language: Language;
  readonly files: Files;
  readonly outlineOf: (path: string) => Promise<Outline | undefined>;
  readonly #mayHoldAnything: (include: Reference) => Promise<boolean>;
  readonly #known = new Map<Reference, Found>();
  readonly #wordsIn = once(async (path) => new Set((await this.files.read(path))?.match(/[\p{L}\p{M}\p{N}_$]+/gu)));
  readonly #located = new Map<string, Promise<string[] | undefined>>();

  /** `mayHoldAnything` is asked of an include or alias that leads out of the repository. */
  constructor(language: Language, files: Files, mayHoldAnything = async (_include: Reference) => false) {
    this.language = language;
    this.files = files;
    this.#mayHoldAnything = mayHoldAnything;
    this.outlineOf = once(async (path) => readOutline(path, (await files.read(path)) ?? '', language));
  }

  async resolve(reference: Reference, trail: Trail = []): Promise<Found> {
    if (this.#known.has(reference)) return this.#known.get(reference)!;
    if (trail.includes(reference)) return 'absent';
    if (trail.length > MAX_DEPTH) return 'unknown';
    const inner = [...trail, reference];
    const { steps } = reference;
    let found = await this.#start(reference, inner);
    for (let index = 1; index < steps.length && typeof found !== 'string'; index++) {
      const results: Found[] = [];
      for (const value of found) results.push(await this.#step(value, steps[index]!, inner));
      found = join(results);
    }
    this.#known.set(reference, found);
    return found;
  }

  /** Whether a file has a word anywhere, which is known without parsing it. */
  async mentions(path: string, word: string): Promise<boolean> {
    return word === '' || (await this.#wordsIn(path)).has(word);
  }

  /** A member of a type, a module or an instance, its own or one that it inherits. */
  async member(value: Value, name: string, trail: Trail = []): Promise<Found> {
    const results: Found[] = [];
    const scopes = await this.scopesOf(value.definition, name, trail);
    if (!scopes) return 'unknown';
    for (const scope of scopes) results.push(await this.#own(scope, name, Infinity, trail));
    if (typeof join(results) === 'string')
      for (const scope of scopes) results.push(await this.#included(scope, name, trail));
    const found = join(results);
    if (typeof found !== 'string') return found.map((each) => ({ ...each, isBound: value.isInstance }));
    const inner = value.specifier && this.language.moduleNamed?.(name, value.specifier);
    return inner ? join([found, await this.#module(inner, value.definition.scope)]) : found;
  }

  /** The scopes that hold a definition's members. Given a name, it spares the files that cannot define it. */
  async scopesOf(
    { members, files, ...definition }: Definition,
    name = '',
    trail: Trail = [],
  ): Promise<Scope[] | undefined> {
    const scopes = members ? [members] : [];
    const paths =
      files ?? (definition.kind === 'type' && (await this.language.extenders?.(definition.scope.path, this.files)));
    for (const path of paths || []) {
      if (files?.length !== 1 && !(await this.mentions(path, files ? plainName(name) : definition.name))) continue;
      const outline = await this.outlineOf(path);
      if (!outline) return undefined;
      if (files) scopes.push(outline.exports);
      for (const { type, members: added } of files ? [] : outline.extensions) {
        if (type.steps.at(-1) !== definition.name) continue;
        const found = await this.resolve(type, trail);
        if (typeof found !== 'string' && found.some((each) => each.definition.members === members)) scopes.push(added);
      }
    }
    return members || files ? scopes : undefined;
  }

  async #start({ steps, scope: innermost, offset }: Reference, trail: Trail): Promise<Found> {
    const name = steps[0]!;
    const specifier = specifierOf(name);
    if (specifier !== undefined) return this.#module(specifier, innermost);
    if (name === UNKNOWN) return 'unknown';
    let isDoubtful = false;
    for (let scope: Scope | undefined = innermost; scope; scope = scope.parent) {
      if (scope.kind === 'type' && !this.language.seesMembers) continue;
      const isVariable = scope.names.get(name)?.every(({ kind }) => kind === 'value');
      if (isVariable && this.language.startsAtModule?.(steps)) continue;
      const own = await this.#own(scope, name, offset, trail);
      const isOwn = own !== 'absent' || this.#inForce(scope, name, offset, trail).length > 0;
      const found = isOwn ? own : await this.#included(scope, name, trail);
      if (typeof found !== 'string') return found.map((each) => ({ ...each, isBound: true }));
      if (isOwn) return found;
      isDoubtful ||= found === 'unknown';
    }
    const outer = this.language.moduleNamed?.(name, undefined);
    return isDoubtful ? 'unknown' : outer ? this.#module(outer, innermost) : 'absent';
  }

  /** Whether a name is defined or imported in the file that uses it. */
  declarationOf({ steps, scope: innermost, offset }: Reference): Definition | undefined {
    for (let scope: Scope | undefined = innermost; scope; scope = scope.parent) {
      const [definition] =
        scope.kind === 'type' && !this.language.seesMembers ? [] : this.#inForce(scope, steps[0]!, offset, []);
      if (definition) return definition;
    }
    return undefined;
  }

  #inForce(scope: Scope, name: string, offset: number, trail: Trail): Definition[] {
    // What is being resolved cannot be its own answer: `from . import a`, `use a::a`, `let a = a.b`.
    const all = (scope.names.get(name) ?? []).filter(
      ({ kind, target }) => kind === 'function' || !trail.includes(target),
    );
    if (scope.kind !== 'block') return all;
    const latest = all.findLast((definition) => definition.offset <= offset) ?? all[0];
    return latest ? [latest] : [];
  }

  async #own(scope: Scope, name: string, offset: number, trail: Trail): Promise<Found> {
    const results: Found[] = [];
    for (const named of this.#inForce(scope, name, offset, trail)) {
      const found =
        named.kind === 'alias'
          ? await this.resolve(named.target!, trail)
          : [{ definition: named, lists: 0, isInstance: false }];
      if (found === 'absent' && (await this.#mayHoldAnything(named.target!))) results.push('unknown');
      else results.push(typeof found === 'string' ? found : found.map((value) => ({ ...value, named })));
    }
    if (results.length > 0 || scope.kind === 'block') return join(results);
    return (await this.outlineOf(scope.path))?.doubtful.has(plainName(name)) ? 'unknown' : 'absent';
  }

  async #included(scope: Scope, name: string, trail: Trail): Promise<Found> {
    if (trail.includes(scope.includes) || (name === 'default' && scope.kind === 'module')) return 'absent';
    const results: Found[] = [];
    for (const include of scope.includes) {
      if (trail.includes(include)) continue;
      const found = await this.resolve(include, trail);
      if (typeof found === 'string') results.push((await this.#mayHoldAnything(include)) ? 'unknown' : 'absent');
      else for (const value of found) results.push(await this.#step(value, name, [...trail, scope.includes]));
      if (typeof join(results) !== 'string' && !this.language.seesMembers) break;
    }
    return join(results);
  }

  async #module(specifier: string, scope: Scope): Promise<Found> {
    const key = `${scope.path}\0${specifier}`;
    if (!this.#located.has(key)) this.#located.set(key, this.language.locate(specifier, scope.path, this.files));
    const files = await this.#located.get(key);
    if (!files) return 'absent';
    const definition: Definition = { name: specifier, kind: 'module', scope, line: 0, offset: 0, files };
    return [{ definition, lists: 0, isInstance: false, specifier }];
  }

  async #step(value: Value, step: string, trail: Trail): Promise<Found> {
    const { definition, lists } = value;
    if (value.isListMethod) return step === CALL ? [{ ...value, isListMethod: false }] : 'unknown';
    if (step === LIST) return [{ ...value, lists: lists + 1 }];
    if (value.lists === 0 && definition.kind === 'value') {
      const types = await this.#instanceOf(definition.target, trail);
      if (typeof types === 'string') return types;
      const results: Found[] = [];
      for (const type of types) results.push(await this.#step(type, step, [...trail, definition.target]));
      return join(results);
    }
    if (step === ITEM) return lists > 0 ? [{ ...value, lists: lists - 1 }] : 'unknown';
    if (lists > 0) {
      const { item, same } = this.language.listMethods ?? {};
      const gives = item?.test(plainName(step)) ? lists - 1 : same?.test(plainName(step)) ? lists : undefined;
      return gives === undefined ? 'unknown' : [{ ...value, lists: gives, isListMethod: true }];
    }
    const index = parameterOf(step);
    if (index !== undefined) {
      const [callee] = await this.callees(value, trail);
      return this.#instanceOf(callee?.parameters?.[index]?.type, trail);
    }
    if (step !== CALL) return this.member(value, step, trail);
    if (definition.kind === 'type') return value.isInstance ? 'unknown' : [{ ...value, isInstance: true }];
    return this.#instanceOf(definition.target, trail);
  }

  /** The functions that a call of this may run. */
  async callees(value: Value, trail: Trail = []): Promise<Definition[]> {
    const { definition } = value;
    const { constructorName } = this.language;
    if (definition.parameters) return [definition];
    const found = definition.kind === 'type' && constructorName ? await this.member(value, constructorName, trail) : [];
    return typeof found === 'string' ? [] : found.map((each) => each.definition);
  }

  async #instanceOf(type: Reference | undefined, trail: Trail): Promise<Found> {
    if (!type || trail.includes(type)) return 'unknown';
    const found = await this.resolve(type, trail);
    // With no written type it is a value, which may be a class or a module as well.
    return typeof found === 'string' || !type.text ? found : found.map((value) => ({ ...value, isInstance: true }));
  }
}

function join(all: Found[]): Found {
  const values = all.flatMap((found) => (typeof found === 'string' ? [] : found));
  if (values.length > 0) return [...new Map(values.map((value) => [value.definition, value])).values()];
  return all.includes('unknown') ? 'unknown' : 'absent';
}
