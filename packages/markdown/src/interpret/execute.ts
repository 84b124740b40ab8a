import { type Budgets, DEFAULT_BUDGETS } from '../budgets.ts';
import type { Environment } from '../components/component.ts';
import { locate } from '../errors.ts';
import type { Program, Value } from '../program.ts';
import type { Activation, Run } from './frame.ts';
import { Meter } from './meter.ts';
import { Output, type Piece, textOf, trimEnd } from './output.ts';
import { type Given, render, renderDocument } from './render.ts';

export interface ExecuteOptions extends Environment {
  /** The values of `input`, `args`, `event` and `props`. The document sees frozen copies. */
  given?: Given;
  budgets?: Partial<Budgets>;
  signal?: AbortSignal;
}

export interface Rendered {
  text: string;
  pieces: Piece[];
  /** What `<Return>` gave. */
  value: Value;
}

/** Runs a program that has passed preflight, here or in a build. */
export async function execute(program: Program, options: ExecuteOptions): Promise<Rendered> {
  const meter = new Meter({ ...DEFAULT_BUDGETS, ...options.budgets }, options.signal);
  const run: Run = { environment: options, meter, render };
  const document: Activation = { file: program.file, components: options.components };
  const output = new Output(meter.budgets.output);
  try {
    const frame = { run, document, output, depth: 0, answers: [], printsErrors: false, captured: false };
    await renderDocument(program, options.given ?? {}, frame);
    meter.step(0);
  } catch (error) {
    throw locate(error, { file: program.file, section: run.section });
  }
  const pieces = trimEnd(output.pieces);
  return { text: textOf(pieces), pieces, value: document.returned };
}
