/** How to start a declared server, with its variables still to be filled in. */
export interface ServerStart {
  plugin: string;
  command: string;
  args: string[];
  env: Record<string, string>;
}

/** Claude Code's `${NAME}` and `${NAME:-default}`. */
const variable = /\$\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g;

export function variablesIn(text: string): string[] {
  return [...text.matchAll(variable)].map(([, name]) => name!);
}

export function replaceVariables(
  text: string,
  valueOf: (name: string, usual: string | undefined, whole: string) => string,
): string {
  return text.replace(variable, (whole, name: string, usual?: string) => valueOf(name, usual, whole));
}
