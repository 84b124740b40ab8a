import { textOf, trimEnd } from '../interpret/output.ts';
import { type Component, textProp, vfsOf } from './component.ts';

export const File: Component = {
  attributes: { required: ['path'] },
  forms: {
    empty: { effect: 'read', usage: '<File path="a.txt" /> gives the text of a file.' },
    body: { effect: 'write', usage: '<File path="a.txt">text</File> writes a file.' },
  },
  async run(call) {
    const path = textProp(call, 'path');
    if (!call.content) return { value: vfsOf(call).read(path).replaceAll('\r\n', '\n') };

    const pieces = await call.content();
    const text = textOf(trimEnd(pieces));
    // A body on lines of its own makes a file that ends as text files do.
    const last = pieces.at(-1);
    const ending = last?.kind === 'markup' && last.text.endsWith('\n') ? '\n' : '';
    vfsOf(call).write(path, call.meter.charge(text + ending), { keepStyle: true });
    return { pieces: [] };
  },
};
