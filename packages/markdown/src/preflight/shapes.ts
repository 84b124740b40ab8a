import type { Signature } from '../components/component.ts';
import { isCount } from '../interpret/constructs.ts';
import type { ConstructName } from '../names.ts';
import { type Element, type Node, partition, type Position } from '../program.ts';

export type Report = (reason: string, at: Position) => void;

interface Shape {
  usage: string;
  required?: string[];
  optional?: string[];
  body: boolean | 'optional';
  /** Where it must stand: directly inside this construct, or at the top level. */
  parent?: ConstructName | 'top';
  /** Rules of its own. */
  check?(element: Element, report: Report): void;
}

/** How each construct is written. */
export const SHAPES: Record<ConstructName, Shape> = {
  Let: {
    usage: '<Let as="name" value={…} /> binds a value, and <Let as="name">…</Let> binds rendered text.',
    required: ['as'],
    optional: ['value'],
    body: 'optional',
    check({ attributes, body, at }, report) {
      if (!attributes.value === !body) report('<Let> needs either "value" or a body, and not both.', at);
    },
  },
  If: {
    usage: '<If condition={…}>…<Else>…</Else></If> branches; the <Else> is optional and goes inside.',
    required: ['condition'],
    body: true,
    check(element, report) {
      const [[, second]] = partition(element.body, 'Else');
      if (second) report('An <If> can have only one <Else>. Nest another <If> inside it.', second.at);
      mustBeExpression(element, 'condition', report);
    },
  },
  Else: { usage: '<If condition={…}>…<Else>…</Else></If>', body: true, parent: 'If' },
  Switch: {
    usage: '<Switch value={…}><Case value={…}>…</Case><Case default>…</Case></Switch> takes the first strict match.',
    required: ['value'],
    body: true,
    check({ body, at }, report) {
      const [cases, rest] = partition(body, 'Case');
      const stray = rest.find((node) => !isBlank(node));
      if (stray) report('A <Switch> can hold only <Case> elements.', 'at' in stray ? stray.at : at);
      else if (cases.length === 0) report('A <Switch> needs a <Case>.', at);
      const [, second] = cases.filter(({ attributes }) => attributes.default);
      if (second) report('A <Switch> can have only one <Case default>.', second.at);
    },
  },
  Case: {
    usage: '<Case value={…}>…</Case> or <Case default>…</Case>',
    optional: ['value', 'default'],
    body: 'optional',
    parent: 'Switch',
    check({ attributes, at }, report) {
      if (!attributes.value === !attributes.default)
        report('<Case> needs either "value" or "default", and not both.', at);
      const fallback = attributes.default?.value;
      if (fallback && (fallback.kind !== 'literal' || fallback.value !== true)) report('"default" takes no value.', at);
    },
  },
  Each: {
    usage: '<Each in={array} let="item">…</Each> repeats; what it binds stays inside, but as="name" captures its text.',
    required: ['in', 'let'],
    optional: ['as'],
    body: true,
    check: (element, report) => mustBeExpression(element, 'in', report),
  },
  Loop: {
    usage: '<Loop max={5}>…<Break />…</Loop> repeats at most that often, and keeps what it binds.',
    required: ['max'],
    body: true,
    check({ attributes: { max } }, report) {
      if (max?.value.kind === 'literal' && !isCount(max.value.value)) {
        report('"max" must be a whole number in braces, as in max={5}.', max.at);
      }
    },
  },
  Break: { usage: '<Break />', body: false },
  PrintErrors: { usage: '<PrintErrors>…</PrintErrors> prints each failure inside it, and goes on.', body: true },
  Output: { usage: '<Output>…</Output> at the top level makes only its body render.', body: true, parent: 'top' },
  Return: { usage: '<Return value={…} />', required: ['value'], body: false, parent: 'top' },
  Content: { usage: '<Content />', body: false },
  Answers: { usage: '<Answers><Answer template="…" value={…} />…</Answers>', body: true },
  Answer: {
    usage: '<Answer template="Deploy {?what}?" value={…} />',
    required: ['value'],
    optional: ['template'],
    body: 'optional',
    parent: 'Answers',
    check({ attributes, body, at }, report) {
      if (attributes.template && body)
        report('Give <Answer> its template as an attribute or a body, and not both.', at);
    },
  },
};

/** Checks how a construct is written, and that it stands in the right parent. */
export function checkShape(element: Element, parent: string, report: Report): void {
  const { name, body, at } = element;
  const shape = SHAPES[name as ConstructName];
  if (shape.parent && shape.parent !== parent) {
    const place = shape.parent === 'top' ? 'at the top level' : `directly inside <${shape.parent}>`;
    report(`<${name}> can only stand ${place}: ${shape.usage}`, at);
  }
  if (shape.body !== 'optional' && shape.body !== Boolean(body)) {
    report(`<${name}> ${body ? 'takes no body' : 'needs a body'}: ${shape.usage}`, at);
  }
  checkAttributes(element, shape, shape.usage, report);
  shape.check?.(element, report);
}

export function checkAttributes(
  { name, attributes, at }: Element,
  { required = [], optional = [] }: NonNullable<Signature['attributes']>,
  usage: string,
  report: Report,
): void {
  for (const key of required) if (!attributes[key]) report(`<${name}> needs "${key}": ${usage}`, at);
  for (const [key, attribute] of Object.entries(attributes)) {
    if (![...required, ...optional].includes(key))
      report(`<${name}> has no attribute "${key}": ${usage}`, attribute.at);
  }
}

/** `condition="x > 1"` would always be true. */
function mustBeExpression({ attributes }: Element, key: string, report: Report): void {
  const attribute = attributes[key];
  if (attribute?.quoted) report(`"${key}" takes an expression in braces, not in quotes: ${key}={…}.`, attribute.at);
}

function isBlank(node: Node): boolean {
  return node.kind === 'markup' && !node.text.trim();
}
