import { createElement, type ReactElement, type ReactNode } from 'react';
import { type DocumentNode, nodeTag, type Refusal } from './nodes.ts';
import { announceRefusal } from './refusals.ts';

interface Children {
  children?: ReactNode;
}

interface MediaProps {
  /** Bytes, or base64. */
  data: Uint8Array | string;
  mimeType: string;
}

type RewriteProps = { command?: string; input?: Record<string, unknown> } | { output: string };

function element<Props extends object>(type: DocumentNode['type']): (props: Props) => ReactElement {
  return function AgentElement({ children, ...fields }: Props & Children) {
    // As JSON, because Flight alters long strings that hold a BOM or a lone surrogate, and refuses class instances.
    return createElement(nodeTag, { node: JSON.stringify({ ...fields, type }) }, children);
  };
}

function refusal<Props extends Children>(type: Refusal['type']): (props: Props) => ReactElement {
  const Decision = element<Props>(type);
  return (props) => {
    announceRefusal(type, props.children);
    return Decision(props);
  };
}

function media(type: 'image' | 'audio'): (props: MediaProps) => ReactElement {
  const Media = element<MediaProps>(type);
  return ({ data, mimeType }) =>
    Media({ data: typeof data === 'string' ? data : Buffer.from(data).toString('base64'), mimeType });
}

type ContinueProps = Required<Children> & { max?: number };

/** JSON has no Infinity, and no agent outlasts this count. */
function continuation(): (props: ContinueProps) => ReactElement {
  const Continue = element<ContinueProps>('continue');
  return (props) => Continue(props.max === Infinity ? { ...props, max: Number.MAX_SAFE_INTEGER } : props);
}

/**
 * The elements of the Agent Document, which is what every route returns.
 *
 * @example
 * return <Agent.Deny>Use --force-with-lease.</Agent.Deny>;
 */
export const Agent = {
  /** A tool's answer: `value` is its data, and the children are its content. */
  Result: element<Children & { value?: unknown }>('result'),
  Text: element<Children>('text'),
  Markdown: element<Children>('markdown'),
  Json: element<{ value: unknown }>('json'),
  Image: media('image'),
  Audio: media('audio'),
  /** A link to a resource or, with children, the resource itself. */
  Resource: element<Children & { uri: string; name?: string; description?: string; mimeType?: string }>('resource'),
  /** Reported while a tool runs: yield it from an async generator, or make it a Suspense fallback. */
  Progress: element<Children & { completed?: number; total?: number }>('progress'),
  /** Marks a tool's answer as a failure. In an event route it is a failure under `onError`. */
  Error: element<Children>('error'),
  /** Text for the model. */
  Context: element<Children>('context'),
  /** Text for the model that also shows to the person. */
  Warning: element<Children>('warning'),
  /** Text for the person only. */
  Message: element<Children>('message'),
  /** Refuses the call, prompt or permission. The children are the reason. */
  Deny: refusal<Required<Children>>('deny'),
  /** Asks the person. Where a host cannot ask, it denies with the reason. */
  Ask: refusal<Children>('ask'),
  /** Skips the host's permission prompt. */
  Allow: element<Children>('allow'),
  /** Changes a call's command or input (the route needs `rewrites: true`), or its output. */
  Rewrite: element<RewriteProps>('rewrite'),
  /** Keeps a stopping agent at work, at most `max` times in a row (default 1, or `Infinity`). The children are the reason. */
  Continue: continuation(),
} as const;
