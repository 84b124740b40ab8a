import { fail } from '../errors.ts';
import type { PreparedAnswer } from '../interpret/answers.ts';
import type { Meter } from '../interpret/meter.ts';
import { type Piece, textOf, trimEnd } from '../interpret/output.ts';
import { typeName } from '../interpret/values.ts';
import type { Fields, Program, Value } from '../program.ts';
import type { Vfs } from '../vfs/vfs.ts';

export const EFFECTS = ['read', 'write', 'prompt', 'elicit'] as const;

export type Effect = (typeof EFFECTS)[number];

/** One way to write a component. */
export interface Form {
  /** An example and its meaning, for a tool's description and for refusals. */
  usage: string;
  /** What must be allowed for this form to be admitted. A form without one only computes. */
  effect?: Effect;
}

/** All that preflight knows of a component. */
export interface Signature {
  /** `empty` is the self-closing form. */
  forms: { empty?: Form; body?: Form };
  /** Left out, any attribute is accepted. `as` always is. */
  attributes?: { required?: string[]; optional?: string[] };
  /** The file of a component that is written in Markdown. */
  program?: Program;
  /** The components that this file uses, where they are not its caller's. */
  library?(): Readonly<Record<string, Component>>;
}

export interface Component extends Signature {
  run(call: Call): Result | Promise<Result>;
}

export interface Call {
  name: string;
  props: Fields;
  /** Renders the children, anew each time. Absent in a self-closing tag. */
  content?: (answers?: readonly PreparedAnswer[]) => Promise<Piece[]>;
  environment: Environment;
  meter: Meter;
  /** What the `<Answers>` around the tag have prepared. */
  answers: readonly PreparedAnswer[];
  /** Runs a Markdown file with these props and children. It knows the caller's components unless given others. */
  runDocument(program: Program, components?: Environment['components']): Promise<{ pieces: Piece[]; returned: Value }>;
}

/** `as` captures `value`, or else the text of `pieces`. Without `as`, `pieces` render, or else `value`. */
export interface Result {
  value?: Value;
  pieces?: Piece[];
}

/** Which components a document may use. */
export interface Admission<Known extends Signature = Signature> {
  components: Readonly<Record<string, Known>>;
  /** Effects, or the names of components. A name admits only the first form: `File` reads. */
  allow: readonly string[];
}

/** What a run can reach. */
export interface Environment extends Admission<Component> {
  vfs?: Vfs;
  /** Answers `<Prompt>`. */
  prompt?(request: { text: string; host?: string; signal: AbortSignal }): Promise<string>;
  /** Answers an `<Elicit>` that has no prepared answer. */
  elicit?(request: { message: string; schema: Fields; signal: AbortSignal }): Promise<unknown>;
  /** Hears each heading as the run enters it. */
  onSection?(title: string): void;
}

export function textProp({ name, props }: Call, key: string): string {
  const value = props[key];
  return typeof value === 'string' ? value : fail(`<${name}> needs a string for "${key}", not ${typeName(value)}.`);
}

export async function bodyText({ content }: Call): Promise<string> {
  return textOf(trimEnd((await content?.()) ?? []));
}

export function vfsOf({ name, environment }: Call): Vfs {
  return environment.vfs ?? fail(`<${name}> needs a file system, and this run has none.`);
}
