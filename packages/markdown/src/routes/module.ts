import type { DocumentNode } from '@agent-bundle/runtime/document';
import { renderDocument } from '@agent-bundle/runtime/request';
import { createElement, type FunctionComponent } from 'react';
import type { Component } from '../components/component.ts';
import type { Piece } from '../interpret/output.ts';
import { toValue } from '../interpret/values.ts';
import type { Fields } from '../program.ts';
import { toReact } from './elements.ts';

/** A server component, as a route is. */
type ServerComponent = (props: never) => unknown;

/** A file of `src/components`: its default export, or all that it exports. `description` tells an agent its use. */
export type ComponentModule =
  ServerComponent | Component | { default: ServerComponent | Component; description?: string };

/**
 * Makes a component of a project's module. `as` captures the value of its `Agent.Json` or `Agent.Result`, or else its
 * text. Either way only data crosses into the document.
 */
export function moduleComponent(module: ComponentModule): Component {
  const { default: exported, description = '' } = 'default' in module ? module : { default: module };
  if (typeof exported !== 'function') return exported;
  const form = { usage: description };
  return {
    forms: { empty: form, body: form },
    async run({ props, content, meter }) {
      const children = toReact((await content?.()) ?? []);
      const tree = createElement(exported as FunctionComponent, toValue(props) as Fields, ...children);
      const nodes = await meter.wait(() => renderDocument(tree));
      const data = nodes.findLast((node) => 'value' in node);
      return { pieces: nodes.map(toPiece), ...(data && { value: toValue(data.value) }) };
    },
  };
}

function toPiece(node: DocumentNode): Piece {
  const { type, text = '', ...props } = node as DocumentNode & { text?: string };
  if (type === 'text') return { kind: 'text', text };
  const name = type[0]!.toUpperCase() + type.slice(1);
  return { kind: 'element', name, props: toValue(props) as Fields, children: text ? [{ kind: 'text', text }] : [] };
}
