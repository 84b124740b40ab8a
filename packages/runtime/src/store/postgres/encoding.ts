import type { Batch, Driver, Reading, Row } from '../driver.ts';

/** In JSON, a character and its escape mean the same, and every encoding holds the escape. */
export function toAscii(text: string): string {
  return text.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Undoes `toAscii`. The escapes that `JSON.stringify` writes, of controls and of half a surrogate pair, stay. */
function fromAscii(json: string): string {
  const escapes = /\\\\|\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}|\\u(?!00[0-7]|d[89a-f])[\da-f]{4}/g;
  return json.replace(escapes, (escape) => (escape === '\\\\' ? escape : (JSON.parse(`"${escape}"`) as string)));
}

export type Table = Pick<Driver, 'read' | 'write'>;

/** The same table, for a database whose encoding cannot hold all text. */
export function inAscii(table: Table): Table {
  /** A row may hold its text either way, and an expectation must spell it as the row does. */
  async function asStored(expect: Batch['expect']): Promise<Batch['expect']> {
    const doubtful = expect.filter(([, value]) => value !== null && toAscii(value) !== value).map(([key]) => key);
    const stored = new Map(doubtful.length > 0 ? (await table.read(doubtful)).rows.flat() : []);
    return expect.map(([key, value]) => {
      const text = stored.get(key);
      return [key, text !== undefined && fromAscii(text) === value ? text : value && toAscii(value)];
    });
  }

  return {
    read: async (queries) => decoded(await table.read(queries)),
    async write({ expect, remove, put }, onConflict) {
      const encoded = put.map(([key, value]): Row => [key, toAscii(value)]);
      const conflict = await table.write({ expect: await asStored(expect), remove, put: encoded }, onConflict);
      return conflict && decoded(conflict);
    },
  };
}

function decoded({ now, rows }: Reading): Reading {
  return { now, rows: rows.map((found) => found.map(([key, value]): Row => [key, fromAscii(value)])) };
}
