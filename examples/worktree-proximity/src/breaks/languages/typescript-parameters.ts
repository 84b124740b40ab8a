import type { Parameter } from '../outline/model.ts';
import type { Reader } from '../outline/reader.ts';
import type { Node } from '../outline/syntax.ts';

/** The name of a type that is written in place. */
export function unnamed(node: Node): string {
  return `{${node.start}`;
}

export function declaredParameters(node: Node): Node[] {
  return (node.get('parameters')?.parts ?? node.all('parameter')).filter(
    (each) => each.get('pattern')?.type !== 'this',
  );
}

export function parametersOf(node: Node, reader: Reader): Parameter[] {
  const comment =
    [node, node.parent, node.parent?.parent, node.parent?.parent?.parent]
      .map((each) => each?.lead ?? '')
      .find(Boolean) ?? '';
  const parameters = declaredParameters(node).map((each): Parameter => {
    const pattern = each.get('pattern') ?? each;
    const isDocumentedOptional =
      comment.includes(`[${pattern.text}]`) ||
      comment.includes(`[${pattern.text}=`) ||
      comment.includes(`=} ${pattern.text}`);
    const isOptional = each.type === 'optional_parameter' || each.get('value') !== undefined || isDocumentedOptional;
    const type =
      reader.typeOf(each.get('type')) ??
      (pattern.type === 'object_pattern' ? reader.refer([unnamed(pattern)], pattern) : undefined);
    return pattern.type === 'rest_pattern' ? { name: '', takes: 'other places' } : { name: '', type, isOptional };
  });
  // JavaScript ignores the arguments that a function does not take.
  return /\.[cm]?jsx?$/.test(reader.path) ? [...parameters, { name: '', takes: 'other places' }] : parameters;
}
