import type { Admission, Signature } from '../components/component.ts';
import { type ErrorKind, MarkdownError } from '../errors.ts';
import { Scope } from '../interpret/scope.ts';
import { DECLARATIONS, FORBIDDEN_KEYS, type GivenName, isConstruct, isIdentifier, isReserved } from '../names.ts';
import {
  type Element,
  type Expression,
  literalOf,
  type Node,
  partition,
  type Position,
  type Program,
} from '../program.ts';
import { admit } from './admission.ts';
import { boundBy, referencesIn, sharesScope } from './bindings.ts';
import { checkDeclarations } from './declarations.ts';
import { checkAttributes, checkShape } from './shapes.ts';
import { didYouMean } from './suggest.ts';

/** One use of the language: what its documents are given, may declare and may call. */
export interface Rules extends Admission {
  given: readonly GivenName[];
  declarations: readonly string[];
  /** The only properties of a given value, by its dotted path, such as `event.tool`. */
  fields?: Readonly<Record<string, readonly string[]>>;
  /** Whether the document is a component's own file. */
  isComponent?: boolean;
}

export const COMPONENT_RULES = { given: ['props'], declarations: ['returns'], isComponent: true } as const;

/** Where a node stands. */
interface Nesting {
  /** The names that may be bound here. */
  scope: Scope<true>;
  parent: string;
  loop: 'none' | 'inside' | 'beyond a component';
  /** What would keep an `Agent.*` element here from having its effect. */
  whyIgnored?: string;
}

const STRAY_BREAK = {
  none: '<Break /> can only stand inside a <Loop>.',
  'beyond a component': '<Break /> cannot end a <Loop> from inside a component.',
};

/** Later refusals would mostly be caused by these first ones. */
const MAX_REFUSALS = 10;

/**
 * Checks a whole program, run or not, and the Markdown components that it uses. It has no effect.
 *
 * @example
 * const [refusal] = preflight(program, { components: BUILT_IN, allow: ['read'], given: [], declarations: [] });
 */
export function preflight(program: Program, rules: Rules): MarkdownError[] {
  const refusals: MarkdownError[] = [];
  const pending = new Map([[program, rules]]);
  for (const [each, itsRules] of pending) checkProgram(each, itsRules, refusals, pending);
  return refusals;
}

function checkProgram(program: Program, rules: Rules, refusals: MarkdownError[], pending: Map<Program, Rules>): void {
  function report(reason: string, at: Position, kind: ErrorKind = 'structure'): void {
    if (refusals.length < MAX_REFUSALS) refusals.push(new MarkdownError(kind, reason, { ...at, file: program.file }));
  }

  /** Names that were bound somewhere above, whether or not they still are. */
  const seen = new Set<string>();

  function checkBody(body: readonly Node[] | undefined, nesting: Nesting): void {
    for (const node of body ?? []) {
      if (node.kind === 'interpolation') checkNames(node.value, nesting);
      else if (node.kind === 'element') checkElement(node, nesting);
    }
  }

  function checkNames(expression: Expression, { scope }: Nesting): void {
    for (const { name, keys, at } of referencesIn(expression)) {
      checkFields(name, keys, at);
      if (scope.holding(name) || refusals.length >= MAX_REFUSALS) continue;
      const remedy = seen.has(name)
        ? ' It was bound in another arm, in an <Each> or in the children of a component, and stays there.'
        : didYouMean(name, scope.names()) || ' Bind it first with <Let> or as="…". If it is meant as text, write \\{.';
      report(`"${name}" is not bound here.${remedy}`, at);
    }
  }

  /** A misspelt field would be `undefined`, and a guard that reads it would never fire. */
  function checkFields(path: string, [key, ...rest]: string[], at: Position): void {
    const known = rules.fields && Object.hasOwn(rules.fields, path) && rules.fields[path];
    if (!known || key === undefined) return;
    if (known.includes(key)) return checkFields(`${path}.${key}`, rest, at);
    report(
      `${path} has no "${key}" here.${didYouMean(key, known) || ` It has: ${known.join(', ') || 'nothing'}.`}`,
      at,
    );
  }

  /** `include="{folder}/*"` would match nothing, and `path="{name}"` would write a file with braces in its name. */
  function checkQuoted(key: string, text: string, at: Position, { scope }: Nesting): void {
    const meant = [...text.matchAll(/\{([\w$]+)(\.[\w$.]+)?\}/g)].find(([, name]) => scope.holding(name!));
    if (meant) report(`${meant[0]} is only text inside quotes. Use a template: ${key}={\`…$${meant[0]}…\`}.`, at);
  }

  function bind(element: Element, attribute: 'as' | 'let', scope: Scope<true>): void {
    const at = element.attributes[attribute]?.at;
    if (!at) return;
    const name = literalOf(element, attribute) ?? '';
    if (!isIdentifier(name)) report(`"${attribute}" takes a name in quotes, as in ${attribute}="files".`, at);
    else if (isReserved(name)) report(`"${name}" is reserved. Choose another name.`, at);
    scope.own.set(name, true);
    seen.add(name);
  }

  function checkElement(element: Element, nesting: Nesting): void {
    const whyIgnored = element.attributes.as ? 'its text is captured by "as"' : nesting.whyIgnored;
    const inner: Nesting = {
      ...nesting,
      parent: element.name,
      whyIgnored: element.name === 'Output' ? undefined : whyIgnored,
    };
    if (!sharesScope(element)) inner.scope = new Scope(nesting.scope);

    if (isConstruct(element.name)) checkShape(element, nesting.parent, report);
    else checkComponent(element, whyIgnored);
    for (const [key, { value, at, quoted }] of Object.entries(element.attributes)) {
      if (FORBIDDEN_KEYS.includes(key)) report(`"${key}" is not allowed as an attribute.`, at);
      if (quoted) checkQuoted(key, literalOf(element, key)!, at, nesting);
      checkNames(value, nesting);
    }
    checkInside(element, inner);
    bind(element, 'as', nesting.scope);
  }

  function checkInside(element: Element, nesting: Nesting): void {
    const { name, body, at } = element;
    if (name === 'Each') bind(element, 'let', nesting.scope);
    if (name === 'Break' && nesting.loop !== 'inside') report(STRAY_BREAK[nesting.loop], at);
    if (name === 'Content' && !rules.isComponent) report("<Content /> can only stand in a component's own file.", at);
    switch (name) {
      case 'If': {
        const [otherwise, rest] = partition(body, 'Else');
        return checkArms([rest, ...otherwise], nesting);
      }
      case 'Switch':
        return checkArms(body ?? [], nesting);
      case 'Loop':
        // A later pass sees what an earlier one bound.
        for (const bound of boundBy(body)) nesting.scope.own.set(bound, true);
        return checkBody(body, { ...nesting, loop: 'inside' });
      case 'Answers':
        // The answers are prepared before the rest runs, wherever they stand.
        return checkBody(partition(body, 'Answer').flat(), nesting);
      default: {
        const blocksBreak = nesting.loop === 'inside' && (name === 'Answer' || !isConstruct(name));
        return checkBody(body, blocksBreak ? { ...nesting, loop: 'beyond a component' } : nesting);
      }
    }
  }

  /** Each arm starts from the same scope. Afterwards, what any of them bound may be bound. */
  function checkArms(arms: (Node | Node[])[], nesting: Nesting): void {
    const scopes = arms.map((arm) => {
      const scope = new Scope(nesting.scope);
      checkBody([arm].flat(), { ...nesting, scope });
      return scope;
    });
    for (const scope of scopes) for (const name of scope.own.keys()) nesting.scope.own.set(name, true);
  }

  function checkComponent(element: Element, whyIgnored: string | undefined): void {
    let component: Signature;
    try {
      component = admit(element, rules);
    } catch (error) {
      const { reason, kind } = error as MarkdownError;
      return report(reason, element.at, kind);
    }
    const { attributes, forms } = component;
    if (attributes) {
      const accepted = { ...attributes, optional: ['as', ...(attributes.optional ?? [])] };
      checkAttributes(element, accepted, forms[element.body ? 'body' : 'empty']!.usage, report);
    }
    if (element.body?.length === 0 && forms.body?.effect === 'write') {
      report(
        `An empty body would empty the file. To read, write <${element.name} … />; to empty it, put {""} inside.`,
        element.at,
      );
    }
    if (component.program && !pending.has(component.program)) {
      const components = component.library?.() ?? rules.components;
      pending.set(component.program, { ...COMPONENT_RULES, components, allow: rules.allow });
    }
    if (whyIgnored && element.name.startsWith('Agent.')) {
      report(`<${element.name}> would have no effect, because ${whyIgnored}.`, element.at);
    }
  }

  checkDeclarations(program, rules.declarations, rules, report);
  const constants = Object.keys(program.meta).filter((key) => !DECLARATIONS.includes(key));
  const bound = [...constants, ...rules.given, 'meta'].map((name) => [name, true] as const);
  checkBody(program.body, {
    scope: new Scope(undefined, bound),
    parent: 'top',
    loop: 'none',
    whyIgnored: partition(program.body, 'Output')[0].length > 0 ? 'it stands outside <Output>' : undefined,
  });
}
