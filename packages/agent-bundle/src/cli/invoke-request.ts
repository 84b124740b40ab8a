import type { EventSpec } from '@agent-bundle/hosts';
import { type EventName, eventNames, type Manifest } from '@agent-bundle/runtime/host';
import { messageOf, problem } from '@agent-bundle/runtime/platform';
import { z } from 'zod';
import { suggest } from '../compiler/diagnostics.ts';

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

/** What each event takes, besides `native`. */
const ownFields: Partial<Record<EventName, (keyof EventSpec)[]>> = {
  'session/start': ['source'],
  'session/end': ['reason'],
  'prompt/submit': ['prompt'],
  'tool/before': ['tool'],
  'permission/request': ['tool'],
  'tool/after': ['tool', 'output', 'ok'],
  'agent/stop': ['lastMessage', 'continued'],
  stop: ['lastMessage', 'continued'],
  'compact/before': ['source'],
  'compact/after': ['source'],
  notification: ['message'],
};

/** Reads the arguments of `invoke`. */
export function readRequest(manifest: Manifest, name: string, json: string, shorthands: Shorthands): Request {
  const tools = manifest.servers.flatMap((server) => server.tools.map((tool) => `${server.name}/${tool.name}`));
  const events = [...new Set<string>([...eventNames, ...manifest.events.map(({ event }) => event)])];
  if (events.includes(name)) return { event: readEvent(name as EventName, json, shorthands) };
  if (!tools.includes(name)) {
    throw problem('usage', `"${name}" is neither an event nor a tool.`, suggest(name, [...events, ...tools]));
  }
  if (shorthands.shell !== undefined || shorthands.prompt !== undefined) {
    throw problem('usage', `--shell and --prompt are for events. ${name} is a tool, so give its input as JSON.`);
  }
  return { tool: name as `${string}/${string}`, input: parse(fields, json) };
}

function readEvent(name: EventName, json: string, { shell, prompt }: Shorthands): EventSpec {
  const given = parse(eventFields, json);
  if (shell !== undefined) given.tool = { shell };
  if (prompt !== undefined) given.prompt = prompt;
  const taken: string[] = [...(ownFields[name] ?? []), 'native'];
  const stray = Object.keys(given).find((field) => !taken.includes(field));
  if (stray) throw problem('usage', `${name} has no "${stray}". It takes ${taken.join(', ')}.`);
  if (taken.includes('tool') && !given.tool) {
    throw problem('usage', `${name} needs a tool call: --shell <command>, or JSON such as '{"tool":{"read":".env"}}'.`);
  }
  return { name, ...given };
}

function parse<Schema extends z.ZodType>(schema: Schema, json: string): z.output<Schema> {
  try {
    return schema.parse(JSON.parse(json.trim()));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw problem('usage', `The JSON argument is not valid.\n${cause}`);
  }
}
