/** What a column holds. */
export type SqlValue = string | number | bigint | Uint8Array | null;

/** A boolean is stored as 1 or 0, and `undefined` as NULL. */
export type SqlInput = SqlValue | boolean | undefined;

/** One value for each `?`, or one object for `:name`, `@name` and `$name`. */
export type SqlParameters = SqlInput[] | [named: object];

export interface Statement<Row> {
  run(...parameters: SqlParameters): { changes: number; lastInsertRowid: number };
  get(...parameters: SqlParameters): Row | undefined;
  all(...parameters: SqlParameters): Row[];
}

/** Its calls are synchronous, so no lock lasts across an await. Outside `transaction`, each commits by itself. */
export interface Database {
  /** The path of its file. */
  readonly location: string;
  prepare<Row = Record<string, SqlValue>>(sql: string): Statement<Row>;
  /** Runs any number of statements, all or none. */
  exec(sql: string): void;
  /** Erases what has been deleted from the disk too. It rewrites the whole file. */
  compact(): void;
  /** Runs `work` now, as the only writer, and gives its result. If it throws, nothing that it did is kept. */
  transaction<Result>(work: () => Result extends PromiseLike<unknown> ? never : Result): Result;
}
