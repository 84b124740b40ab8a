import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { relativeName } from '@agent-bundle/runtime/platform';
import { AGENT_ELEMENTS } from '../components/agent.ts';
import { BUILT_IN } from '../components/built-in.ts';
import type { Signature } from '../components/component.ts';
import { documentComponent } from '../components/document.ts';
import { findComponents } from '../components/search-path.ts';
import { MarkdownError } from '../errors.ts';
import { parse } from '../parse/parse.ts';
import { elementsOf, type Program } from '../program.ts';

/** The components that a project's documents can name, known without running any of its code. */
export interface Library {
  signatures: Record<string, Signature>;
  /** The project's own, by name, relative to its root. */
  files: Map<string, string>;
}

export type OnError = (error: MarkdownError) => void;

const ANY_FORM = { usage: '' };

export function readLibrary(root: string, folders: readonly string[], onError: OnError): Library {
  const found = attempt(() => findComponents(folders), onError) ?? [];
  const files = new Map([...found].map(([name, file]) => [name, relativeName(root, file)]));
  const signatures: Record<string, Signature> = { ...BUILT_IN, ...AGENT_ELEMENTS };
  for (const [name, file] of files) {
    const program = file.endsWith('.md') ? readProgram(root, file, onError) : undefined;
    signatures[name] = program ? documentComponent(program) : { forms: { empty: ANY_FORM, body: ANY_FORM } };
  }
  return { signatures, files };
}

export function readProgram(root: string, file: string, onError: OnError): Program | undefined {
  return attempt(() => parse(readFileSync(join(root, file), 'utf8'), file), onError);
}

/** The components that a program names itself. */
export function namedBy({ body }: Program, { signatures }: Library): string[] {
  return [...new Set(elementsOf(body).map(({ name }) => name))].filter((name) => Object.hasOwn(signatures, name));
}

/** Those, and the ones that their files name in turn. */
export function reachedBy(program: Program, library: Library): Set<string> {
  const names = new Set(namedBy(program, library));
  for (const name of names) {
    const inner = library.signatures[name]!.program;
    for (const more of inner ? namedBy(inner, library) : []) names.add(more);
  }
  return names;
}

function attempt<Result>(work: () => Result, onError: OnError): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof MarkdownError)) throw error;
    return void onError(error);
  }
}
