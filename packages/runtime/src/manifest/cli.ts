/** A field of a CLI route's `inputSchema`, as a command line gives it. */
export interface CliField {
  key: string;
  /** The key in kebab-case, which is its flag. */
  name: string;
  /** How one word is read. `any` is JSON where it parses, and else text. */
  type: 'string' | 'number' | 'boolean' | 'json' | 'any';
  /** It takes any number of words. */
  isList: boolean;
  isRequired: boolean;
  choices?: (string | number)[];
  default?: unknown;
  description?: string;
}

/** What a CLI route takes on a command line. */
export interface CliUsage {
  name: string;
  description: string;
  /** In the order in which they are given. */
  positionals: CliField[];
  flags: CliField[];
  /** Seconds between two renders under `--watch`. Absent if it has no such flag. */
  watch?: number;
}
