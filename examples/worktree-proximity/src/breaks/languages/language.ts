import type { Files } from '../files.ts';
import type { Definition } from '../outline/model.ts';
import type { Syntax } from '../outline/reader.ts';

/** All that the engine knows of a language. */
export interface Language extends Syntax {
  /** What unpacks the grammar for a file. */
  grammar(path: string): () => Uint8Array;
  /** Rewrites what the grammar would not read. Lines must stay where they are. */
  prepare?(text: string, path: string): string;

  /** A list's methods that give an item, and those that give a list of the same. */
  listMethods?: { item: RegExp; same: RegExp };

  /** The files of a module. Undefined if the repository has no such module. */
  locate(specifier: string, from: string, files: Files): Promise<string[] | undefined>;
  /** The specifier of the module that a name stands for if nothing defines it: in a module, or else on its own. */
  moduleNamed?(name: string, within: string | undefined): string | undefined;
  /** The files that may add methods to a type of this file. */
  extenders?(path: string, files: Files): Promise<string[]>;
  /** Whether a file may use a definition that is not public. */
  canSee?(definition: Definition, from: string): boolean;

  /** Names that work with no definition. */
  builtIn: RegExp;
  /** Members that every type has. */
  universal?: RegExp;
  /** Whether the first step is a module, even where a variable has its name. */
  startsAtModule?(steps: string[]): boolean;
  constructorName?: string;
  /** Whether a method can name its type's members with nothing before them. */
  seesMembers?: boolean;
  /** Whether a method that is called on its type takes the instance as its first argument. */
  passesReceiver?: boolean;
  /** Whether two of a scope's definitions cannot both have their name. */
  clash?(one: Definition, other: Definition): boolean;
  /** Absent where types are not checked. */
  types?: {
    /** Of a type that the language itself has: what it is, such that two sorts never stand in for each other. */
    sortOf(text: string): string | undefined;
    /** Whether types are told apart by name, and not by their members. */
    areNominal: boolean;
  };
}
