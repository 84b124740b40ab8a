import { BUILT_IN } from './components/built-in.ts';
import { returnedValue } from './components/document.ts';
import { execute, type ExecuteOptions, type Rendered } from './interpret/execute.ts';
import type { GivenName } from './names.ts';
import { parse } from './parse/parse.ts';
import { declaredAllow } from './preflight/declarations.ts';
import { preflight, type Rules } from './preflight/preflight.ts';
import type { Program } from './program.ts';

/** `components` adds to the built-in ones. `allow` is `['read']` unless given, and frontmatter can only narrow it. */
export type RunOptions = Partial<ExecuteOptions>;

/**
 * Checks a whole document, then runs it. It rejects with a `MarkdownError`; a refusal comes before any effect.
 *
 * @example
 * const { text } = await run('<File path="README.md" />', { vfs });
 */
export async function run(document: string | Program, options: RunOptions = {}): Promise<Rendered> {
  const program = typeof document === 'string' ? parse(document) : document;
  return prepare(program, options, { declarations: ['allow', 'returns'] })();
}

/** Throws the first refusal, or gives the function that runs the program. */
export function prepare(
  program: Program,
  options: RunOptions,
  use: Pick<Rules, 'declarations' | 'isComponent'>,
): () => Promise<Rendered> {
  const granted = options.allow ?? ['read'];
  const components = { ...BUILT_IN, ...options.components };
  const isGranted = (entry: string): boolean => {
    const { empty, body } = components[entry]?.forms ?? {};
    return granted.includes(entry) || granted.includes((empty ?? body)?.effect ?? '');
  };
  const settled = { ...options, components, allow: declaredAllow(program)?.filter(isGranted) ?? granted };
  const [refusal] = preflight(program, { ...settled, ...use, given: Object.keys(options.given ?? {}) as GivenName[] });
  if (refusal) throw refusal;

  return async () => {
    const rendered = await execute(program, settled);
    return { ...rendered, value: returnedValue(program, rendered.value) };
  };
}
