export type Fields = Record<string, unknown>;

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Fields) : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** For a field without which a guard would judge nothing, and let the call through. */
export function requiredText(fields: Fields, key: string): string {
  const value = fields[key];
  if (typeof value !== 'string') throw new Error(`The host's payload has no text in "${key}".`);
  return value;
}

/** The text of a tool's result: a string, a list of content blocks, or anything else as JSON. */
export function contentText(content: unknown): string {
  if (typeof content === 'string') return content;
  if (!Array.isArray(content)) return JSON.stringify(content) ?? '';
  return content
    .map((block) => textOf(fieldsOf(block).text))
    .filter(Boolean)
    .join('\n');
}

/** The objects among the lines that a program has printed. An unfinished last line is none. */
export function jsonLines(output: string): Fields[] {
  const lines = output.split('\n').slice(0, -1);
  return lines.filter((line) => line.startsWith('{')).map((line) => JSON.parse(line) as Fields);
}
