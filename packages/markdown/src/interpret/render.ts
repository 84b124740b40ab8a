import { MAX_NESTING, tooDeep } from '../budgets.ts';
import { locate } from '../errors.ts';
import { DECLARATIONS, type GivenName, isConstruct } from '../names.ts';
import { admit } from '../preflight/admission.ts';
import { type Element, type Fields, type Interpolation, literalOf, type Node, type Program } from '../program.ts';
import { CONSTRUCTS } from './constructs.ts';
import { evaluate, FAILED } from './evaluate.ts';
import { type Activation, attributeOf, bind, BREAK, capture, type Frame, onOwnLines, renderChildren } from './frame.ts';
import { Output, textOf, trimEnd } from './output.ts';
import { Scope } from './scope.ts';
import { show, toValue } from './values.ts';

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

/** Runs a component, and renders its result or binds it to `as`. */
async function invoke(element: Element, frame: Frame): Promise<void> {
  const { environment, meter } = frame.run;
  const component = admit(element, { components: frame.document.components, allow: environment.allow });
  const names = Object.keys(element.attributes).filter((name) => name !== 'as');
  const props = Object.fromEntries(names.map((name) => [name, attributeOf(element, name, frame)]));
  const content = element.body && ((answers = frame.answers) => renderChildren(element, { ...frame, answers }));

  const result = await component.run({
    name: element.name,
    props,
    content,
    environment,
    meter,
    answers: frame.answers,
    async runDocument(program, components = frame.document.components) {
      const document: Activation = { file: program.file, components, content };
      const pieces = await capture(frame, (inner) => renderDocument(program, { props }, { ...inner, document }));
      return { pieces, returned: document.returned };
    },
  });
  meter.step(0);

  if (element.attributes.as) {
    bind(element, meter.charge('value' in result ? result.value : textOf(trimEnd(result.pieces ?? []))), frame);
  } else if (result.pieces) {
    for (const piece of trimEnd(result.pieces)) frame.output.add(piece);
  } else {
    frame.output.add({ kind: 'text', text: meter.charge(show(result.value)) });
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
