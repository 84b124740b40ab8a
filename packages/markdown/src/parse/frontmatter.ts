import { isMap, isScalar, parseDocument } from 'yaml';
import { MarkdownError, messageOf } from '../errors.ts';
import { toValue } from '../interpret/values.ts';
import type { Fields, Position, Program } from '../program.ts';
import type { Source } from './source.ts';

/** Reads the YAML between a leading pair of `---` lines. `end` is where the body starts. */
export function parseFrontmatter({ text, at }: Source): Pick<Program, 'meta' | 'metaAt'> & { end: number } {
  const opening = /^\s*(?<!.)---[ \t]*\n/.exec(text)?.[0].length;
  if (!opening) return { meta: {}, metaAt: {}, end: 0 };
  const refuse = (reason: string, offset = 0): never => {
    throw new MarkdownError('syntax', reason, at(offset));
  };

  const closing = /^---[ \t]*$\n?/m.exec(text.slice(opening)) ?? refuse('End the frontmatter with a line of "---".');
  const end = opening + closing.index + closing[0].length;
  // The library's own test for repeated keys takes quadratic time.
  const uniqueKeys = closing.index < 10_000;
  const yaml = parseDocument(text.slice(opening, opening + closing.index), { prettyErrors: false, uniqueKeys });
  const [error] = yaml.errors;
  if (error) refuse(`The frontmatter is not valid YAML: ${error.message}.`, opening + error.pos[0]);
  if (yaml.contents === null) return { meta: {}, metaAt: {}, end };
  if (!isMap(yaml.contents)) return refuse('Write the frontmatter as "key: value" lines.', opening);

  const keys = yaml.contents.items.map(({ key }): [string, Position] =>
    isScalar(key) ? [String(key.value), at(opening + key.range[0])] : refuse('Use plain words as keys.', opening),
  );
  try {
    return { meta: toValue(yaml.toJS()) as Fields, metaAt: Object.fromEntries(keys), end };
  } catch (cause) {
    return refuse(`The frontmatter cannot be read: ${messageOf(cause)}`, opening);
  }
}
