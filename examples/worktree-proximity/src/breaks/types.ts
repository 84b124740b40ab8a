/** The files of one version of a repository. Paths start at its root, which is `''`, and have forward slashes. */
export interface Tree {
  /** Undefined for what is missing, is a folder or is no text. */
  read(path: string): Promise<string | undefined>;
  /** The files and folders directly in a folder, by name or by path. Empty if it is missing. */
  list(folder: string): Promise<string[]>;
}

export interface Side extends Tree {
  /** The paths that differ from the base. A moved file has both of its paths here. */
  changed: string[];
  /** More paths that differ from the base, by others' doing. They are merged, and not searched. */
  inherited?: string[];
}

export interface Sides {
  base: Tree;
  ours: Side;
  theirs: Side;
}

/** Something that works on each side, and would fail once they are merged. */
export interface Break {
  /**
   * - `use`: `by` changed `symbol` in `definedIn`, and the other side added a use of it in `usedIn`.
   * - `duplicate`: `by` defined `symbol` in `definedIn`, and the other side defined it again in `usedIn`.
   * - `migration`: those two files are new migrations, and `symbol` is the number or parent that they share.
   */
  kind: 'use' | 'duplicate' | 'migration';
  /** Such as `total`, `Cart.weight` or `./money`. */
  symbol: string;
  /** `removed` is also said of what was renamed or moved, and `hidden` of what was made private. */
  change: 'removed' | 'hidden' | 'changed' | 'added';
  by: 'ours' | 'theirs';
  definedIn: string;
  usedIn: string;
  /** In the other side's own version of `usedIn`, from 1. */
  line: number;
}
