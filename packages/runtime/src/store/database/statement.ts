// Makes the two engines' statements behave alike.
import type { Database as EngineDatabase } from '../sqlite/engine.ts';
import type { SqlParameters, Statement } from './types.ts';

interface EngineStatement {
  run(...parameters: unknown[]): { changes: number | bigint; lastInsertRowid: number | bigint };
  get(...parameters: unknown[]): object | undefined;
  all(...parameters: unknown[]): object[];
  /** Only better-sqlite3 has it, and refuses `get` and `all` where it is false. */
  reader?: boolean;
  /** Only node:sqlite has it, and drops whatever follows it in the text. */
  sourceSQL?: string;
}

export function prepareStatement(database: EngineDatabase, sql: string): Statement<object> {
  const statement = database.prepare(sql) as EngineStatement;
  const rest = sql.slice(statement.sourceSQL?.length ?? sql.length);
  if (/[^\s;]/.test(rest.replace(/--.*|\/\*[^]*?\*\//g, ''))) {
    throw new RangeError('The supplied SQL string contains more than one statement');
  }
  const names = new Set(sql.match(/(?<=[:@$])[\p{L}\d_]+/gu));
  const bind = (parameters: SqlParameters): unknown[] =>
    parameters.map((parameter) => (isNamed(parameter) ? pick(parameter, names) : toColumn(parameter)));

  function run(...parameters: SqlParameters): ReturnType<Statement<object>['run']> {
    const { changes, lastInsertRowid } = statement.run(...bind(parameters));
    return { changes: Number(changes), lastInsertRowid: Number(lastInsertRowid) };
  }
  if (statement.reader === false) {
    return { run, get: (...parameters) => void run(...parameters), all: (...parameters) => (run(...parameters), []) };
  }
  // The rows of node:sqlite have no prototype, which React refuses to send.
  return {
    run,
    get(...parameters) {
      const row = statement.get(...bind(parameters));
      return row && { ...row };
    },
    all: (...parameters) => statement.all(...bind(parameters)).map((row) => ({ ...row })),
  };
}

function isNamed(parameter: unknown): parameter is object {
  if (typeof parameter !== 'object' || parameter === null || ArrayBuffer.isView(parameter)) return false;
  // node:sqlite would take it for an object with no names, and store NULL.
  if (parameter instanceof Date || Array.isArray(parameter)) {
    throw new TypeError('SQLite stores no Date and no array. Pass a number or a text, and spread a list of values.');
  }
  return true;
}

/** node:sqlite refuses a name that the statement lacks. */
function pick(values: object, names: Set<string>): object {
  const used = Object.entries(values).filter(([name]) => names.has(name));
  return Object.fromEntries(used.map(([name, value]) => [name, toColumn(value)]));
}

/** Both engines bind a number as a REAL, which a TEXT column would store as "1.0". */
function toColumn(value: unknown): unknown {
  const isWhole = typeof value === 'boolean' || Number.isSafeInteger(value);
  return isWhole ? BigInt(value as number | boolean) : (value ?? null);
}
