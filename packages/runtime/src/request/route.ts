import { createElement, type ElementType, type ReactElement } from 'react';
import { Agent } from '../document/elements.ts';
import { encodeDocument, type EncodeOptions } from '../document/encode.ts';
import { jsx } from '../document/jsx.ts';
import { invalidArguments } from '../document/nodes.ts';
import { takesDecision } from '../events/rules.ts';
import type { Route } from '../manifest/manifest.ts';
import { parse, type Schema, SchemaError } from '../store/state/schema.ts';
import { type App, type Module, routeExports } from './app.ts';
import type { RequestScope } from './storage/seam.ts';
import type { AskPerson } from '../document/question.ts';

/** One route to render. `input` is an MCP call's arguments, not yet validated. */
export interface RouteCall {
  route: Pick<Route, 'file' | 'providers' | 'kind'>;
  input?: unknown;
  askPerson?: AskPerson | undefined;
}

/** A value that a schema refused, which is reported without a place in the source. */
export class InputError extends Error {}

const misfitOutput = 'Its value does not fit outputSchema.';

/** Renders a route to a Flight stream. Whatever goes wrong in the author's code is in the stream. */
export async function renderRoute(app: App, scope: RequestScope, call: RouteCall, out: EncodeOptions): Promise<void> {
  let module: Module;
  let mcpProps = {};
  try {
    const load = app.routes[call.route.file];
    if (!load) throw new Error('The plugin was rebuilt during this call, and the route is gone.');
    module = routeExports(await load());
    if (!scope.request.event) mcpProps = await propsOf(module, call);
  } catch (error) {
    return encodeDocument(failing(error), out);
  }
  if (call.route.kind === 'output') return encodeDocument(createElement(Agent.Result, mcpProps), out);
  scope.askThrough(call.askPerson);
  scope.storage?.enter(call.route);
  return scope.run(({ event }) => {
    const decides = event && takesDecision(event.name);
    return encodeDocument(jsx(module.default as ElementType, event ? { event } : mcpProps), { ...out, decides });
  }, call.route.providers);
}

async function propsOf(module: Module, { route, input }: RouteCall): Promise<object> {
  if (route.kind === 'output') return { value: await check(module.outputSchema, input, misfitOutput) };
  if (route.kind === 'resource') return input as object;
  if (route.kind === 'prompt') return { args: await check(module.argsSchema, input, invalidArguments) };
  return { input: await check(module.inputSchema, input, invalidArguments) };
}

function failing(error: unknown): ReactElement {
  return createElement(() => {
    throw error;
  });
}

async function check(schema: unknown, value: unknown, refusal: string): Promise<unknown> {
  if (!schema || value === undefined) return value;
  return parse(schema as Schema, value).catch((error: unknown) => {
    throw error instanceof SchemaError ? new InputError(`${refusal} ${error.message}`) : error;
  });
}
