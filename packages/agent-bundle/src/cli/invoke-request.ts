import type { EventSpec } from '@agent-bundle/hosts';
import { type EventName, eventNames, type Manifest } from '@agent-bundle/runtime/host';
import { messageOf } from '@agent-bundle/runtime/internal/log';
import { z } from 'zod';
import { suggest } from '../compiler/diagnostics.ts';
import { UsageError } from './output.ts';

export type Request = { event: EventSpec } | { tool: `${string}/${string}`; input: Record<string, unknown> };

/** Options that stand for the most common fields of an event. */
export interface Shorthands {
  shell?: string;
  prompt?: string;
}

const fields = z.record(z.string(), z.unknown(), 'It must be an object.');
const text = z.string();
const toolUse = z.union(
  [
    z.strictObject({ shell: text }),
    z.strictObject({ read: text }),
    z.strictObject({ write: text, content: text }),
    z.strictObject({ edit: text, from: text, to: text }),
    z.strictObject({ mcp: z.templateLiteral([text, '/', text]), input: fields.optional() }),
    z.strictObject({ native: text, input: z.union([fields, text]) }),
  ],
  'Use { shell }, { read }, { write, content }, { edit, from, to }, { mcp, input } or { native, input }.',
);
const eventFields = z
  .strictObject({
    tool: toolUse,
    output: text,
    ok: z.boolean(),
    prompt: text,
    source: text,
    reason: text,
    message: text,
    lastMessage: text,
    continued: z.boolean(),
    native: fields,
  })
  .partial();

/** Reads the arguments of `invoke`. */
export function readRequest(manifest: Manifest, name: string, json: string, { shell, prompt }: Shorthands): Request {
  const tools = manifest.servers.flatMap((server) => server.tools.map((tool) => `${server.name}/${tool.name}`));
  const events = [...new Set<string>([...eventNames, ...manifest.events.map(({ event }) => event)])];
  if (!events.includes(name)) {
    if (tools.includes(name)) return { tool: name as `${string}/${string}`, input: parse(fields, json) };
    throw new UsageError(`"${name}" is neither an event nor a tool. ${suggest(name, [...events, ...tools])}`);
  }
  const event: EventSpec = { name: name as EventName, ...parse(eventFields, json) };
  if (shell !== undefined) event.tool = { shell };
  if (prompt !== undefined) event.prompt = prompt;
  if (/^(tool|permission)\//.test(name) && !event.tool) {
    throw new UsageError(`${name} needs a tool call: --shell <command>, or JSON such as '{"tool":{"read":".env"}}'.`);
  }
  return { event };
}

function parse<Schema extends z.ZodType>(schema: Schema, json: string): z.output<Schema> {
  try {
    return schema.parse(JSON.parse(json));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new UsageError(`The JSON argument is not valid.\n${cause}`);
  }
}
