/** All that a document can hold or compute: JSON, and `undefined`. Nothing here is callable. */
export type Value = undefined | null | boolean | number | string | readonly Value[] | Fields;

export interface Fields {
  readonly [key: string]: Value;
}

/** A place in the source. Both count from 1. */
export interface Position {
  line: number;
  column: number;
}

export type Expression =
  | { kind: 'literal'; value?: Value }
  | { kind: 'name'; name: string; at: Position }
  | { kind: 'array'; items: { value: Expression; spread: boolean }[] }
  /** An entry without a key is a spread. */
  | { kind: 'object'; entries: { key?: Expression; value: Expression }[] }
  | { kind: 'template'; parts: Expression[] }
  | { kind: 'member'; target: Expression; key: Expression; optional: boolean }
  | { kind: 'call'; target: Expression; method: string; args: Expression[]; callback?: Callback; optional: boolean }
  /** The extent of what a `?.` skips. */
  | { kind: 'chain'; value: Expression }
  | { kind: 'unary'; operator: string; value: Expression }
  | { kind: 'binary'; operator: string; left: Expression; right: Expression }
  | { kind: 'conditional'; test: Expression; yes: Expression; no: Expression };

/** An arrow function. It exists only as the argument of an array method, so it can never be kept or recur. */
export interface Callback {
  parameters: string[];
  body: Expression;
}

export interface Attribute {
  value: Expression;
  at: Position;
  /** Written in quotes, not in braces. */
  quoted?: true;
}

interface Placed {
  at: Position;
  /** Present when the node has its lines to itself. It then renders whole lines, after this indentation, or none. */
  indent?: string;
}

export interface Interpolation extends Placed {
  kind: 'interpolation';
  value: Expression;
}

export interface Element extends Placed {
  kind: 'element';
  name: string;
  attributes: Record<string, Attribute>;
  /** Absent in a self-closing tag. */
  body?: Node[];
}

/** A `heading` follows the text of a heading, so that a section is named as it renders. */
export type Node = { kind: 'markup'; text: string } | { kind: 'heading' } | Interpolation | Element;

/** A parsed document. It is plain JSON, so a build can store it and leave the parser behind. */
export interface Program {
  file?: string;
  /** The frontmatter. */
  meta: Fields;
  /** Where each key of the frontmatter stands. */
  metaAt: Record<string, Position>;
  body: Node[];
}

/** The text of an attribute that was written as a plain string. */
export function literalOf(element: Element, attribute: string): string | undefined {
  const expression = element.attributes[attribute]?.value;
  return expression?.kind === 'literal' && typeof expression.value === 'string' ? expression.value : undefined;
}

/** Splits a body into the elements of one name and everything else. */
export function partition(body: readonly Node[] | undefined, name: string): [named: Element[], rest: Node[]] {
  const named: Element[] = [];
  const rest: Node[] = [];
  for (const node of body ?? []) {
    if (node.kind === 'element' && node.name === name) named.push(node);
    else rest.push(node);
  }
  return [named, rest];
}

/** Every element of a body, at any depth, in source order. */
export function elementsOf(body: readonly Node[] = []): Element[] {
  return body.flatMap((node) => (node.kind === 'element' ? [node, ...elementsOf(node.body)] : []));
}
