import { EFFECTS } from './components/component.ts';
import { messageOf } from './errors.ts';
import type { Rendered } from './interpret/execute.ts';
import { parse } from './parse/parse.ts';
import { declaredPath } from './preflight/declarations.ts';
import type { Program } from './program.ts';
import { prepare, type RunOptions } from './run.ts';
import { VfsError } from './vfs/mounts.ts';
import { createVfs, type Vfs } from './vfs/vfs.ts';

export interface LaunchOptions extends Omit<RunOptions, 'given'> {
  /** Written to the declared input before the run. */
  inputText?: string;
  args?: Record<string, unknown>;
}

export interface Launched {
  /** The run's store. */
  vfs: Vfs;
  /** Settles when the run has closed, after its output has been read. */
  closed: Promise<Rendered>;
  /** The declared output as the completed run left it. Throws a `DeclaredFileError` when there is none to give. */
  outputText(): string;
}

export type DeclaredFileReason = 'undeclared' | 'missing' | 'store' | 'unfinished';

/**
 * Why a run's input was refused, or why it has no output.
 *
 * @example
 * if (error instanceof DeclaredFileError && error.reason === 'missing') console.error('Give --input.');
 */
export class DeclaredFileError extends Error {
  override readonly name = 'DeclaredFileError';
  readonly file: 'input' | 'output';
  readonly reason: DeclaredFileReason;

  constructor(file: 'input' | 'output', reason: DeclaredFileReason, message: string, options?: ErrorOptions) {
    super(message, options);
    this.file = file;
    this.reason = reason;
  }
}

/** A workflow waits for models and people. */
const ONE_HOUR = 3_600_000;

/**
 * Starts a workflow: checks it, stages its input, and runs it. A refused document or input throws at once, before any
 * effect. Without `vfs`, the run has a fresh store in memory.
 *
 * @example
 * const review = launch(await readFile('review.md', 'utf8'), { inputText: diff });
 * await review.closed;
 * console.log(review.outputText());
 */
export function launch(document: string | Program, options: LaunchOptions = {}): Launched {
  const program = typeof document === 'string' ? parse(document) : document;
  const { vfs = createVfs(), allow = EFFECTS, args = {} } = options;
  const inputPath = declaredPath(program, 'input');
  const given = { args, ...(inputPath && { input: { path: inputPath } }) };
  const budgets = { milliseconds: ONE_HOUR, ...options.budgets };
  const declarations = ['input', 'output', 'allow', 'returns'];
  const start = prepare(program, { ...options, vfs, allow, given, budgets }, { declarations });
  if (!options.signal?.aborted) stageInput(vfs, inputPath, options.inputText);

  let output: string | DeclaredFileError | undefined;
  const closed = start().then((rendered) => {
    output = readOutput(vfs, declaredPath(program, 'output'));
    return rendered;
  });
  return {
    vfs,
    closed,
    outputText() {
      if (typeof output === 'string') return output;
      throw output ?? new DeclaredFileError('output', 'unfinished', 'There is no output: the run has not completed.');
    },
  };
}

function stageInput(vfs: Vfs, path: string | undefined, text: string | undefined): void {
  if (path === undefined) {
    if (text !== undefined) throw undeclared('input');
    return;
  }
  try {
    if (text === undefined) vfs.read(path);
    else vfs.write(path, text);
  } catch (error) {
    throw fromStore('input', error, text === undefined, `The document needs its input, "${path}", and none was given.`);
  }
}

function readOutput(vfs: Vfs, path: string | undefined): string | DeclaredFileError {
  try {
    return path === undefined ? undeclared('output') : vfs.read(path);
  } catch (error) {
    return fromStore('output', error, true, `The run did not write its output, "${path}".`);
  }
}

function undeclared(file: 'input' | 'output'): DeclaredFileError {
  const remedy = `Add "${file}: { path: ${file}.txt }" to its frontmatter.`;
  return new DeclaredFileError(file, 'undeclared', `The document declares no ${file}. ${remedy}`);
}

function fromStore(file: 'input' | 'output', cause: unknown, reading: boolean, ifMissing: string): DeclaredFileError {
  if (reading && cause instanceof VfsError && cause.code === 'missing')
    return new DeclaredFileError(file, 'missing', ifMissing);
  return new DeclaredFileError(file, 'store', `The store refused the ${file}: ${messageOf(cause)}`, { cause });
}
