/**
 * The way to something: a name or a module, and then members and the steps below.
 * `new Cart().items[0].price` is `['Cart', CALL, 'items', ITEM, 'price']`.
 */
export type Steps = string[];

export const UNKNOWN = '?';
export const CALL = '()';
export const ITEM = '[]';
/** A list, option or the like of what came before. */
export const LIST = '<>';

export const moduleStep = (specifier: string): string => `@${specifier}`;
export const specifierOf = (step: string): string | undefined => (step.startsWith('@') ? step.slice(1) : undefined);

/** The type of a function's parameter. */
export const parameterStep = (index: number): string => `(${index})`;
export const parameterOf = (step: string): number | undefined =>
  /^\(\d+\)$/.test(step) ? Number(step.slice(1, -1)) : undefined;

/** Where a method and a field can share a name, Java's methods end in `()` and Rust's fields start with a dot. */
export const plainName = (step: string): string => step.replace(/^[.@]|\(\)$/g, '');

/** Steps, with the place where their first name is looked up. */
export interface Reference {
  steps: Steps;
  scope: Scope;
  offset: number;
  /** As it is written, if it is a type. */
  text?: string;
}

export interface Scope {
  kind: 'module' | 'type' | 'block';
  path: string;
  parent?: Scope;
  /** The type that it is the body of. */
  owner?: string;
  names: Map<string, Definition[]>;
  /** What it takes all names from: base types, traits, embedded fields and imports of `*`. */
  includes: Reference[];
}

export interface Definition {
  name: string;
  kind: 'type' | 'function' | 'value' | 'alias' | 'module';
  scope: Scope;
  line: number;
  /** Where in its block it comes into force. */
  offset: number;
  /** What an alias stands for, what a value is, or what a function returns. */
  target?: Reference;
  members?: Scope;
  /** The files of a module. */
  files?: string[];
  parameters?: Parameter[];
  /** How many values a function returns, where a caller must take them all. */
  results?: number;
  /** Absent for what is public. */
  visibility?: string;
  /** A field that a literal must give, a method that an implementer must have, or a case that a match must cover. */
  demand?: 'field' | 'method' | 'case';
  hasReceiver?: boolean;
  isAsync?: boolean;
  isInterface?: boolean;
  /** Without it, a base type has one. */
  isOverride?: boolean;
  /** It is compiled only for some builds. */
  isConditional?: boolean;
}

export interface Parameter {
  name: string;
  type?: Reference;
  isOptional?: boolean;
  /** Absent where it is given by place or by name. */
  takes?: 'name' | 'other places' | 'other names';
}

export interface Call {
  /** For each argument by place, the sort of its literal. */
  literals: (string | undefined)[];
  names: string[];
  isSpread: boolean;
  results?: number;
}

export interface Use extends Reference {
  /** It is new if one of these lines is. The first is its own. */
  lines: number[];
  column: number;
  call?: Call;
  arguments?: Reference[];
  /** What becomes of the value. `needed` is where it must have a certain type, and `inspected` where no promise would do. */
  fate?: 'needed' | 'inspected' | 'returned' | 'awaited' | 'kept' | 'dropped';
  /** The text of what it is a member of. */
  receiver?: string;
  /** The name that an import gives it. */
  importedAs?: string;
  /** All the fields of a literal, or all the cases of a match. */
  gives?: { demand: 'field' | 'case'; names: string[] };
  /** The type that must implement it. */
  implementer?: Reference;
  /** The method that overrides it. */
  override?: Definition;
}

/** What a file defines and uses. */
export interface Outline {
  /** What other files can take from it. */
  exports: Scope;
  /** Those that are not local. */
  definitions: Definition[];
  /** Methods that stand apart from their type. */
  extensions: { type: Reference; members: Scope }[];
  uses: Use[];
  /** The steps of all its aliases and its scopes' includes, joined. */
  includes: Set<string>;
  /** The words of the parts that did not parse. Any of them may be defined there. */
  doubtful: Set<string>;
}
