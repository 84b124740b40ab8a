import { type Fields, fieldsOf } from '@agent-bundle/hosts';
import { parse as parseToml, patch } from '@decimalturn/toml-patch';
import { parse as parseJson, type ParseError } from 'jsonc-parser';
import { setInJson } from './json-text.ts';

/** Reads and edits one kind of text, and keeps its comments and layout. */
export interface Format {
  name: string;
  /** Undefined if the text is malformed. A parser's own message would quote the file, which may hold a secret. */
  parse(text: string): Fields | undefined;
  set(text: string, path: (string | number)[], value: unknown): string;
}

export const json: Format = {
  name: 'a JSON object',
  parse(text) {
    const errors: ParseError[] = [];
    const value: unknown = parseJson(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors.length > 0) return undefined;
    if (value === undefined) return {};
    return fieldsOf(value) === value ? fieldsOf(value) : undefined;
  },
  set: setInJson,
};

function withTable(text: string, path: (string | number)[]): string {
  if (path.length === 0) return text;
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const keys = path.map((key) => (/^[\w-]+$/.test(`${key}`) ? key : JSON.stringify(key)));
  return `${text}${text && lineEnd}[${keys.join('.')}]${lineEnd}`;
}

export const toml: Format = {
  name: 'TOML',
  parse(text) {
    try {
      return parseToml(text) as Fields;
    } catch {
      return undefined;
    }
  },
  set(before, path, value) {
    // Left to itself, `patch` writes an empty header for each table on the way.
    const isNew = value !== undefined && !(path[0]! in (parseToml(before) as Fields));
    const text = isNew ? withTable(before, path.slice(0, -1)) : before;
    const settings = parseToml(text) as Fields;
    const parent = path.slice(0, -1).reduce((table, key) => (table[key] ??= {}) as Fields, settings);
    if (value === undefined) delete parent[path.at(-1)!];
    else parent[path.at(-1)!] = value;
    return patch(text, settings, { inlineTableStart: 3 });
  },
};
