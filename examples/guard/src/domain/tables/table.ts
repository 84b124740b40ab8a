/** One family of tools. */
export interface Table {
  /** The rule's name in a verdict, and in the person's `allow`. */
  name: string;
  safeWay: string;
  /** What is destroyed, and the patterns of the commands that do it. */
  rules: Record<string, string[]>;
}
