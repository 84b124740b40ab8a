import type { Environment } from '../components/component.ts';
import { type Element, type Interpolation, literalOf, type Node, type Value } from '../program.ts';
import type { PreparedAnswer } from './answers.ts';
import { type Bindings, evaluate } from './evaluate.ts';
import type { Meter } from './meter.ts';
import { Output, type Piece } from './output.ts';
import { Scope } from './scope.ts';

/** Thrown by `<Break />` and caught by its `<Loop>`. */
export const BREAK = Symbol('break');

/** What a whole run shares. */
export interface Run {
  environment: Environment;
  meter: Meter;
  section?: string;
  /** How a construct hands its body back to the interpreter. */
  render(body: readonly Node[] | undefined, frame: Frame): Promise<void>;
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

export function bind(element: Element, value: Value, frame: Frame): void {
  frame.scope.own.set(literalOf(element, 'as')!, value);
}

/** Renders into a value instead of the output. A failure there spoils the value, so it is never printed into it. */
export async function capture(frame: Frame, fill: (inner: Frame) => Promise<void>): Promise<Piece[]> {
  const output = new Output();
  await fill({ ...frame, output, printsErrors: false, captured: true });
  return output.pieces;
}

/** A component's children bind nothing outside themselves. */
export function renderChildren(element: Element, frame: Frame): Promise<Piece[]> {
  return capture(frame, (inner) => frame.run.render(element.body, { ...inner, scope: new Scope(frame.scope) }));
}

export function onOwnLines(node: Element | Interpolation, frame: Frame, write: () => Promise<void>): Promise<void> {
  if (node.indent === undefined) return write();
  const endLines = frame.output.openLines(node.indent);
  return write().then(endLines, (error: unknown) => {
    if (error === BREAK) endLines();
    throw error;
  });
}
