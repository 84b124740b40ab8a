import type { Agent } from '@agent-bundle/runtime';
import { announceRefusal } from '@agent-bundle/runtime/document';
import { textOf, trimEnd } from '../interpret/output.ts';
import type { Component, Signature } from './component.ts';

export type AgentName = keyof typeof Agent;

type Body = 'required' | 'optional' | 'none';

const REFUSALS: Partial<Record<AgentName, 'deny' | 'ask'>> = { Deny: 'deny', Ask: 'ask' };

function element(name: AgentName, body: Body, attributes: Signature['attributes'] = {}): [string, Component] {
  const tag = [`Agent.${name}`, ...(attributes.required ?? []).map((key) => `${key}={…}`)].join(' ');
  const component: Component = {
    attributes,
    forms: {
      ...(body !== 'required' && { empty: { usage: `<${tag} />` } }),
      ...(body !== 'none' && { body: { usage: `<${tag}>…</Agent.${name}>` } }),
    },
    async run({ props, content }) {
      // A refusal holds even if its reason, or the rest of the route, then fails.
      const refusal = REFUSALS[name];
      if (refusal) announceRefusal(refusal);
      const children = trimEnd((await content?.()) ?? []);
      if (refusal) announceRefusal(refusal, textOf(children));
      return { pieces: [{ kind: 'element', name, props, children }] };
    },
  };
  return [`Agent.${name}`, component];
}

/** The elements of the Agent Document, by the names that a document writes. */
export const AGENT_ELEMENTS: Readonly<Record<string, Component>> = Object.fromEntries([
  ...(['Text', 'Markdown', 'Error', 'Context', 'Warning', 'Message', 'Deny'] as const).map((name) =>
    element(name, 'required'),
  ),
  element('Ask', 'optional'),
  element('Allow', 'optional'),
  element('Continue', 'required', { optional: ['max'] }),
  element('Rewrite', 'none', { optional: ['command', 'input', 'output'] }),
  element('Result', 'optional', { optional: ['value'] }),
  element('Json', 'none', { required: ['value'] }),
  element('Image', 'none', { required: ['data', 'mimeType'] }),
  element('Audio', 'none', { required: ['data', 'mimeType'] }),
  element('Resource', 'optional', { required: ['uri'], optional: ['name', 'description', 'mimeType'] }),
  element('Progress', 'optional', { optional: ['completed', 'total'] }),
]);
