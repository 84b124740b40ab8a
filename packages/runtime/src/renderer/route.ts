import { type ComponentType, createElement, type ReactElement } from 'react';
import { encodeDocument, type EncodeOptions } from '../document/encode.ts';
import type { Route } from '../manifest.ts';
import { parse, type Schema, SchemaError } from '../schema.ts';
import { type App, routeExports } from './app.ts';
import type { RequestScope } from './scope.ts';

/** One route to render. `input` is an MCP call's arguments, not yet validated. */
export interface RouteCall {
  route: Pick<Route, 'file' | 'providers'>;
  input?: unknown;
}

/** The caller's mistake rather than the author's, so it is reported without a place in the source. */
export class InputError extends Error {}

/** Renders a route to a Flight stream. Whatever goes wrong is in the stream. */
export async function renderRoute(app: App, scope: RequestScope, call: RouteCall, out: EncodeOptions): Promise<void> {
  try {
    const load = app.routes[call.route.file];
    if (!load) throw new Error('The plugin was rebuilt during this call, and the route is gone.');
    const module = routeExports(await load());
    const input = await parseInput(module.inputSchema as Schema | undefined, call.input);
    scope.storage?.enter(call.route);
    await scope.run(({ event }) => {
      const props = event ? { event } : { input };
      return encodeDocument(createElement(module.default as ComponentType<object>, props), out);
    }, call.route.providers);
  } catch (error) {
    await encodeDocument(failing(error), out);
  }
}

function failing(error: unknown): ReactElement {
  return createElement(() => {
    throw error;
  });
}

async function parseInput(schema: Schema | undefined, input: unknown): Promise<unknown> {
  if (!schema || input === undefined) return input;
  return parse(schema, input).catch((error: unknown) => {
    throw error instanceof SchemaError ? new InputError(`Invalid arguments. ${error.message}`) : error;
  });
}
