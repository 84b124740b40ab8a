import { type ComponentType, createElement, type ReactElement } from 'react';
import { Agent } from '../document/elements.ts';
import { encodeDocument, type EncodeOptions } from '../document/encode.ts';
import { invalidArguments } from '../document/nodes.ts';
import type { Route } from '../manifest.ts';
import { parse, type Schema, SchemaError } from '../schema.ts';
import { type App, type Module, routeExports } from './app.ts';
import type { RequestScope } from './scope.ts';

/** One route to render. `input` is an MCP call's arguments, not yet validated. */
export interface RouteCall {
  route: Pick<Route, 'file' | 'providers' | 'kind'>;
  input?: unknown;
}

/** A value that a schema refused, which is reported without a place in the source. */
export class InputError extends Error {}

/** Renders a route to a Flight stream. Whatever goes wrong is in the stream. */
export async function renderRoute(app: App, scope: RequestScope, call: RouteCall, out: EncodeOptions): Promise<void> {
  try {
    const load = app.routes[call.route.file];
    if (!load) throw new Error('The plugin was rebuilt during this call, and the route is gone.');
    const module = routeExports(await load());
    if (call.route.kind === 'output') {
      const value = await check(module.outputSchema, call.input, 'Its value does not fit outputSchema.');
      return await encodeDocument(createElement(Agent.Result, { value }), out);
    }
    const mcpProps = await propsOf(module, call);
    scope.storage?.enter(call.route);
    await scope.run(({ event }) => {
      const props = event ? { event } : mcpProps;
      return encodeDocument(createElement(module.default as ComponentType<object>, props), out);
    }, call.route.providers);
  } catch (error) {
    await encodeDocument(failing(error), out);
  }
}

async function propsOf(module: Module, { route, input }: RouteCall): Promise<object> {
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
