import { MAX_NESTING, tooDeep } from '../budgets.ts';
import { locate } from '../errors.ts';
import { DECLARATIONS, type GivenName, isConstruct } from '../names.ts';
import { type Element, type Fields, type Interpolation, literalOf, type Node, type Program } from '../program.ts';
import { CONSTRUCTS } from './constructs.ts';
import { evaluate, FAILED } from './evaluate.ts';
import { capture, type Frame } from './frame.ts';
import { invoke } from './invoke.ts';
import { Output, type Piece } from './output.ts';
import { Scope } from './scope.ts';
import { show, toValue } from './values.ts';

/** Thrown by `<Break />` and caught by its `<Loop>`. */
export const BREAK = Symbol('break');

/** The values that come from outside a document. */
export type Given = Partial<Record<Exclude<GivenName, 'meta'>, unknown>>;

/** Runs a document's body in a scope of its own. Where it has an `<Output>`, the rest runs but does not render. */
export async function renderDocument(program: Program, given: Given, outer: Omit<Frame, 'scope'>): Promise<void> {
  const values = toValue({ ...given, meta: program.meta }) as Fields;
  const constants = Object.entries(values.meta as Fields).filter(([key]) => !DECLARATIONS.includes(key));
  const frame: Frame = { ...outer, scope: new Scope(undefined, [...constants, ...Object.entries(values)]) };
  if (!program.body.some(isOutput)) return render(program.body, frame);

  const unseen = { ...frame, output: new Output() };
  for (const node of program.body) await render([node], isOutput(node) ? frame : unseen);
}

export async function render(body: readonly Node[] | undefined, outer: Frame): Promise<void> {
  const frame = { ...outer, depth: outer.depth + 1 };
  const { meter } = frame.run;
  if (outer.depth > MAX_NESTING) throw tooDeep();
  const pause = meter.breathe();
  if (pause) await pause;
  meter.step();

  for (const node of body ?? []) {
    if (node.kind === 'markup') frame.output.markup(node.text);
    else if (node.kind === 'heading') enterSection(frame);
    else await onOwnLines(node, frame, () => attempt(node, frame));
  }
}

/** A component's children bind nothing outside themselves. */
export function renderChildren(element: Element, frame: Frame): Promise<Piece[]> {
  return capture(frame, (inner) => render(element.body, { ...inner, scope: new Scope(frame.scope) }));
}

export function onOwnLines(node: Element | Interpolation, frame: Frame, write: () => Promise<void>): Promise<void> {
  if (node.indent === undefined) return write();
  const endLines = frame.output.openLines(node.indent);
  return write().then(endLines, (error: unknown) => {
    if (error === BREAK) endLines();
    throw error;
  });
}

async function attempt(node: Element | Interpolation, frame: Frame): Promise<void> {
  const { run, output } = frame;
  try {
    run.meter.step();
    if (node.kind === 'interpolation') interpolate(node, frame);
    else if (isConstruct(node.name)) await CONSTRUCTS[node.name as keyof typeof CONSTRUCTS](node, frame);
    else await invoke(node, frame);
  } catch (thrown) {
    if (thrown === BREAK) throw thrown;
    const error = locate(thrown, { ...node.at, file: frame.document.file, section: run.section });
    if (error.kind !== 'failure') run.meter.end(error);
    if (error.kind !== 'failure' || !frame.printsErrors) throw error;
    const name = node.kind === 'element' && literalOf(node, 'as');
    if (name) frame.scope.own.set(name, FAILED);
    output.add({ kind: 'text', text: `[Error: ${error.message}]` });
  }
}

function interpolate({ value: expression }: Interpolation, { scope, run, output }: Frame): void {
  const value = evaluate(expression, scope, run.meter);
  // `{done && "yes"}` is JSX's way to write nothing, while `{done}` asks to see the answer.
  if (value === false && expression.kind === 'binary' && expression.operator === '&&') return;
  output.add({ kind: 'text', text: run.meter.charge(show(value)) });
}

function enterSection({ run, output, captured }: Frame): void {
  if (captured) return;
  const title = output.lastLine().replace(/^\s*#*/, '');
  run.section = title.trim().slice(0, 120);
  run.environment.onSection?.(run.section);
}

function isOutput(node: Node): boolean {
  return node.kind === 'element' && node.name === 'Output';
}
