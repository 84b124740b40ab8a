import type { Environment } from '../components/component.ts';
import type { Element, Value } from '../program.ts';
import type { PreparedAnswer } from './answers.ts';
import { type Bindings, evaluate } from './evaluate.ts';
import type { Meter } from './meter.ts';
import { Output, type Piece } from './output.ts';

/** What a whole run shares. */
export interface Run {
  environment: Environment;
  meter: Meter;
  section?: string;
}

/** What one document has for as long as it runs: the main one, or a component's file. */
export interface Activation {
  file?: string;
  components: Environment['components'];
  returned?: Value;
  /** Renders the caller's children. */
  content?: (answers: readonly PreparedAnswer[]) => Promise<Piece[]>;
}

/** Where a node runs. A construct passes its body a copy with some fields changed. */
export interface Frame {
  run: Run;
  document: Activation;
  scope: Bindings;
  output: Output;
  depth: number;
  answers: readonly PreparedAnswer[];
  /** Inside `<PrintErrors>`. */
  printsErrors: boolean;
  /** Inside text that becomes a value. A heading there starts no section. */
  captured: boolean;
}

export function attributeOf(element: Element, name: string, { scope, run }: Frame): Value {
  const attribute = element.attributes[name];
  return attribute && evaluate(attribute.value, scope, run.meter);
}

/** Renders into a value instead of the output. A failure there spoils the value, so it is never printed into it. */
export async function capture(frame: Frame, fill: (inner: Frame) => Promise<void>): Promise<Piece[]> {
  const output = new Output();
  await fill({ ...frame, output, printsErrors: false, captured: true });
  return output.pieces;
}
