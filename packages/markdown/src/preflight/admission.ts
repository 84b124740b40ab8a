import type { Admission, Form, Signature } from '../components/component.ts';
import { MarkdownError } from '../errors.ts';
import { CONSTRUCT_NAMES } from '../names.ts';
import type { Element } from '../program.ts';

/** The forms of a component that `allow` admits. */
export function admittedForms(name: string, { forms }: Signature, allow: readonly string[]): Form[] {
  const first = forms.empty ?? forms.body;
  return [...new Set([forms.empty, forms.body])].filter(
    (form): form is Form =>
      form !== undefined && (!form.effect || allow.includes(form.effect) || (form === first && allow.includes(name))),
  );
}

function admittedNames({ components, allow }: Admission): string[] {
  return Object.keys(components).filter((name) => admittedForms(name, components[name]!, allow).length > 0);
}

/** The component that an element names, if it is admitted in that form. Preflight asks, and so does each invocation. */
export function admit<Known extends Signature>({ name, body, at }: Element, admission: Admission<Known>): Known {
  const component = Object.hasOwn(admission.components, name) ? admission.components[name] : undefined;
  const form = component?.forms[body ? 'body' : 'empty'];
  const admitted = component ? admittedForms(name, component, admission.allow) : [];
  if (component && form && admitted.includes(form)) return component;

  const usage = admitted.map((each) => each.usage).join(' ');
  if (!form && admitted.length > 0) {
    throw new MarkdownError('structure', `<${name}> ${body ? 'takes no body' : 'needs a body'}. ${usage}`, at);
  }
  const effect = (form ?? component?.forms.empty ?? component?.forms.body)?.effect;
  const subject = admitted.length > 0 ? `<${name}> with a body` : `<${name}>`;
  const problem = effect
    ? `is not admitted: it needs "${effect}", which is not allowed here`
    : 'is not a component here';
  const constructs = component ? '' : ` Constructs: ${CONSTRUCT_NAMES.join(', ')}.`;
  const remedy = usage || `Admitted: ${admittedNames(admission).join(', ') || 'none'}.${constructs}`;
  throw new MarkdownError('component', `${subject} ${problem}. ${remedy}`, at);
}
