import type { Position } from './program.ts';

/**
 * `syntax`, `structure` and `component` refuse a document before it has any effect. `failure` happens during a run,
 * and is the only kind that `<PrintErrors>` catches. `budget` and `cancelled` end a run wherever it is.
 */
export type ErrorKind = 'syntax' | 'structure' | 'component' | 'failure' | 'budget' | 'cancelled';

export interface Place extends Partial<Position> {
  file?: string;
  /** The heading that the run entered last. */
  section?: string;
}

/**
 * Why a document was refused, or why its run ended.
 *
 * @example
 * if (error instanceof MarkdownError) console.error(error.kind, error.line, error.column, error.reason);
 */
export class MarkdownError extends Error {
  override readonly name = 'MarkdownError';
  readonly kind: ErrorKind;
  readonly reason: string;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  readonly section?: string;

  constructor(kind: ErrorKind, reason: string, place: Place = {}, options?: ErrorOptions) {
    super(describe(reason, place), options);
    this.kind = kind;
    this.reason = reason;
    this.file = place.file;
    this.line = place.line;
    this.column = place.column;
    this.section = place.section;
  }
}

function describe(reason: string, { file, line, column, section }: Place): string {
  const position = file ? [file, line, column].filter(Boolean).join(':') : line && `line ${line}, column ${column}`;
  const where = [position, section && `in section "${section}"`].filter(Boolean).join(', ');
  return where ? `${where}: ${reason}` : reason;
}

/** Fills in what an error does not yet know about its place. Anything foreign becomes a `failure`. */
export function locate(error: unknown, place: Place): MarkdownError {
  if (!(error instanceof MarkdownError)) {
    return new MarkdownError('failure', messageOf(error), place, { cause: error });
  }
  const { line, column } = error.line ? error : place;
  const known = { line, column, file: error.file ?? place.file, section: error.section ?? place.section };
  return new MarkdownError(error.kind, error.reason, known, { cause: error.cause });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function fail(reason: string): never {
  throw new MarkdownError('failure', reason);
}
