import type { Call, Use } from './model.ts';
import type { Node } from './syntax.ts';

// The grammars name these things much alike, so one set of patterns serves them all.

const SPREAD = /^(spread_element|list_splat|dictionary_splat|variadic_argument)$/;

export function callOf(list: Node | undefined): Call {
  const given = list?.type === 'generator_expression' ? [list] : (list?.parts ?? []);
  const byName = given.filter(({ type }) => type === 'keyword_argument');
  return {
    literals: given.filter((node) => !byName.includes(node) && !SPREAD.test(node.type)).map(literalOf),
    names: byName.map((node) => node.get('name')!.text),
    isSpread: list?.type === 'template_string' || given.some(({ type }) => SPREAD.test(type)),
  };
}

function literalOf({ type, text }: Node): string | undefined {
  if (/^(number|(\w+_)?(int|integer|float|floating_point)_literal)$/.test(type)) return 'number';
  if (type === 'string') return `text ${text.slice(1, -1)}`;
  if (/^(template_string|\w*string_literal)$/.test(type)) return 'text';
  if (/^(true|false|boolean_literal)$/.test(type)) return 'boolean';
  return /^(null|nil|null_literal|undefined)$/.test(type) ? 'nothing' : undefined;
}

export function fateOf(node: Node): Use['fate'] {
  const { parent } = node;
  if (!parent) return undefined;
  if (/^(parenthesized_expression|expression_list)$/.test(parent.type)) return fateOf(parent);
  if (/^await(_expression)?$/.test(parent.type)) return 'awaited';
  if (parent.type === 'expression_statement') return 'dropped';
  if (/^return_(statement|expression)$/.test(parent.type)) return 'returned';
  // What ends a Rust block is its value.
  if (parent.type === 'block' && parent.parent?.type === 'function_item') return 'returned';
  if (/^binary_(expression|operator)$/.test(parent.type)) {
    const takesAnything = ['+', '&&', '||', '??'].some((operator) => parent.has(operator));
    return takesAnything && !parent.parts.some((part) => literalOf(part) === 'number') ? undefined : 'needed';
  }
  if (parent.type === 'try_expression') return 'needed';
  if (isInspected(node, parent)) return 'inspected';
  if (node.field !== 'value' && node.field !== 'right') return undefined;
  if (!/^(variable_declarator|let_declaration|var_spec|short_var_declaration|assignment)$/.test(parent.type))
    return undefined;
  const type = parent.get('type') ?? parent.parent?.get('type');
  return type && !/^(var|Object|: (any|unknown))$/.test(type.text) ? 'needed' : 'kept';
}

/** Whether a value is tested, indexed or iterated, or a member is taken that a promise lacks. */
function isInspected(node: Node, parent: Node): boolean {
  if (/^(member_expression|attribute|field_expression)$/.test(parent.type))
    return !/^(then|catch|finally)$/.test(parent.parts.at(-1)!.text);
  if (/^for_(in_)?(statement|expression)$/.test(parent.type)) return node.field === 'right' || node.field === 'value';
  const isTest = /^(if_\w+|while_\w+|not_operator)$/.test(parent.type) || parent.has('!');
  return isTest || /^(subscript|subscript_expression|index_expression)$/.test(parent.type);
}
