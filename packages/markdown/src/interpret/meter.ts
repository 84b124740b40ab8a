import { type Budgets, MAX_NESTING, overBudget, tooDeep } from '../budgets.ts';
import { MarkdownError } from '../errors.ts';
import type { Value } from '../program.ts';
import { checkSize, extentOf, isList } from './values.ts';

/** The longest that a run keeps the thread, so that a signal can reach it. */
const TURN_MILLISECONDS = 20;

const ITEMS_PER_STEP = 16;
const CHARACTERS_PER_STEP = 128;

const LONGEST_TIMER = 2 ** 31 - 1;

/** Keeps one run within its budgets. Once it has thrown it keeps throwing, so nothing can catch its error and go on. */
export class Meter {
  readonly budgets: Budgets;
  readonly #caller?: AbortSignal;
  readonly #deadline: number;
  #ended?: MarkdownError;
  #steps = 0;
  #turnStart = performance.now();

  constructor(budgets: Budgets, signal?: AbortSignal) {
    this.budgets = budgets;
    this.#caller = signal;
    this.#deadline = this.#turnStart + budgets.milliseconds;
  }

  get millisecondsLeft(): number {
    return Math.min(LONGEST_TIMER, Math.max(1, Math.ceil(this.#deadline - performance.now())));
  }

  step(count = 1): void {
    this.#steps += count;
    if (this.#ended) throw this.#ended;
    if (this.#caller?.aborted) throw this.end(cancelled());
    if (this.#steps > this.budgets.steps) throw this.end(overBudget('The run', this.budgets.steps, 'steps'));
    if (performance.now() > this.#deadline) throw this.timeOut();
  }

  /** Pays for a value that was just made. Charging by size bounds a run's memory as well as its work. */
  charge<Made extends Value>(value: Made): Made {
    const { size, items, depth } = extentOf(value);
    checkSize(size, items);
    if (depth > MAX_NESTING) throw tooDeep();
    this.step(
      1 + (isList(value) ? value.length / ITEMS_PER_STEP : typeof value === 'string' ? size / CHARACTERS_PER_STEP : 0),
    );
    return value;
  }

  /** A promise when it is time to let the event loop turn. */
  breathe(): Promise<void> | undefined {
    if (performance.now() - this.#turnStart < TURN_MILLISECONDS) return undefined;
    return new Promise((resolve) => setImmediate(resolve)).then(() => {
      this.#turnStart = performance.now();
    });
  }

  /** Waits for work outside the interpreter, but no longer than the run lasts. The signal tells that work to stop. */
  async wait<Result>(work: (signal: AbortSignal) => Result | Promise<Result>): Promise<Result> {
    this.step(0);
    const stop = new AbortController();
    const cancel = (): void => stop.abort(this.end(cancelled()));
    const timer = setTimeout(() => stop.abort(this.timeOut()), this.millisecondsLeft);
    const stopped = new Promise<never>((_, reject) => {
      stop.signal.addEventListener('abort', () => reject(stop.signal.reason));
    });
    this.#caller?.addEventListener('abort', cancel);
    try {
      return await Promise.race([stopped, work(stop.signal)]);
    } finally {
      clearTimeout(timer);
      this.#caller?.removeEventListener('abort', cancel);
    }
  }

  timeOut(): MarkdownError {
    return this.end(overBudget('The run', this.budgets.milliseconds, 'milliseconds'));
  }

  end(error: MarkdownError): MarkdownError {
    return (this.#ended ??= error);
  }
}

function cancelled(): MarkdownError {
  return new MarkdownError('cancelled', 'The run was cancelled.');
}
