import { locate } from '../errors.ts';
import { show } from '../interpret/values.ts';
import { partition, type Program, type Value } from '../program.ts';
import { conform } from '../schema.ts';
import type { Component } from './component.ts';

/**
 * Makes a component of a Markdown file. It sees its attributes as `props`, and none of its caller's bindings.
 *
 * @example
 * const Greeting = documentComponent(parse('Hello, {props.name}.'));
 */
export function documentComponent(program: Program, library?: Component['library']): Component {
  const form = { usage: show(program.meta.description) };
  return {
    program,
    library,
    forms: { empty: form, body: form },
    async run(call) {
      const { pieces, returned } = await call.runDocument(program, library?.());
      if (program.meta.returns === undefined) return { pieces };
      return { value: returnedValue(program, returned), ...(pieces.length > 0 && { pieces }) };
    },
  };
}

/** What `<Return>` gave, checked against the frontmatter's `returns`. */
export function returnedValue({ meta, body, file }: Program, value: Value): Value {
  try {
    return meta.returns === undefined ? undefined : conform(value, meta.returns, 'The returned value');
  } catch (error) {
    throw locate(error, { file, ...partition(body, 'Return')[0][0]?.at });
  }
}
