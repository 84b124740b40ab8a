import { admit } from '../preflight/admission.ts';
import type { Element } from '../program.ts';
import { bind } from './constructs.ts';
import { attributeOf, type Frame } from './frame.ts';
import { textOf, trimEnd } from './output.ts';
import { renderChildren } from './render.ts';
import { show } from './values.ts';

/** Runs a component, and renders its result or binds it to `as`. */
export async function invoke(element: Element, frame: Frame): Promise<void> {
  const { environment, meter } = frame.run;
  const component = admit(element, { components: frame.document.components, allow: environment.allow });
  const names = Object.keys(element.attributes).filter((name) => name !== 'as');
  const props = Object.fromEntries(names.map((name) => [name, attributeOf(element, name, frame)]));

  const result = await component.run({
    name: element.name,
    props,
    content: element.body && ((answers = frame.answers) => renderChildren(element, { ...frame, answers })),
    environment,
    meter,
    frame,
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
