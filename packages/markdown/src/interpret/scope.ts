/** Names and what they stand for. Preflight and the interpreter nest scopes in the same way. */
export class Scope<Bound> {
  readonly own = new Map<string, Bound>();
  readonly #parent?: Scope<Bound>;

  constructor(parent?: Scope<Bound>, bindings: Iterable<readonly [string, Bound]> = []) {
    this.#parent = parent;
    for (const [name, bound] of bindings) this.own.set(name, bound);
  }

  /** The bindings of the innermost scope that has a name. */
  holding(name: string): ReadonlyMap<string, Bound> | undefined {
    return this.own.has(name) ? this.own : this.#parent?.holding(name);
  }

  names(): string[] {
    return [...this.own.keys(), ...(this.#parent?.names() ?? [])];
  }
}
