import type { Piece } from '../interpret/output.ts';
import { checkSize, extentOf, show } from '../interpret/values.ts';
import type { Component } from './component.ts';

export const Json: Component = {
  attributes: { required: ['value'] },
  forms: { empty: { usage: '<Json value={data} /> gives a value as indented JSON.' } },
  run({ props: { value = null } }) {
    const { size, depth } = extentOf(value);
    checkSize((size * depth) / 4);
    return { value: JSON.stringify(value, null, 2) };
  },
};

/** Braces are not live inside a fence, so this is how a value gets into one. */
export const Code: Component = {
  attributes: { required: ['value'], optional: ['lang'] },
  forms: { empty: { usage: '<Code value={text} lang="ts" /> shows text in a fence; lang is optional.' } },
  run({ props, meter }) {
    const text = meter.charge(show(props.value).replace(/\n$/, ''));
    let longestRun = 2;
    for (const [run] of text.matchAll(/```+/g)) longestRun = Math.max(longestRun, run.length);
    const fence = '`'.repeat(longestRun + 1);
    const pieces: Piece[] = [
      { kind: 'markup', text: `${fence}${/^[\w+#.-]*/.exec(show(props.lang))![0]}\n` },
      { kind: 'text', text },
      { kind: 'markup', text: `\n${fence}` },
    ];
    return { pieces };
  },
};
