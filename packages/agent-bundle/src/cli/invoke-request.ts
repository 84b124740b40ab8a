import type { EventSpec } from '@agent-bundle/hosts';
import { type EventName, eventNames, isToolEvent, type Manifest } from '@agent-bundle/runtime/host';
import { messageOf, problem } from '@agent-bundle/runtime/platform';
import { z } from 'zod';
import { suggest } from '../compiler/diagnostics.ts';
import { eventFields } from '../simulate/event-fields.ts';

export type Request =
  { event: EventSpec } | { tool: `${string}/${string}`; input: Record<string, unknown> } | { cli: string[] };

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

/** Reads the arguments of `invoke`. */
export function readRequest(manifest: Manifest, name: string, words: string[], shorthands: Shorthands): Request {
  const [json = '{}', extra] = words;
  const commands = manifest.cli?.map((route) => `cli/${route.name}`) ?? [];
  if (commands.includes(name)) return { cli: [name.slice('cli/'.length), ...words] };
  if (extra !== undefined) throw problem('usage', `${name} takes one JSON argument. Put quotes around it.`);
  const tools = manifest.servers.flatMap((server) => server.tools.map((tool) => `${server.name}/${tool.name}`));
  const events = [...new Set<string>([...eventNames, ...manifest.events.map(({ event }) => event)])];
  if (events.includes(name)) return { event: readEvent(name as EventName, json, shorthands) };
  if (!tools.includes(name)) {
    throw problem(
      'usage',
      `"${name}" is neither an event nor a tool.`,
      suggest(name, [...events, ...tools, ...commands]),
    );
  }
  if (shorthands.shell !== undefined || shorthands.prompt !== undefined) {
    throw problem('usage', `--shell and --prompt are for events. ${name} is a tool, so give its input as JSON.`);
  }
  return { tool: name as `${string}/${string}`, input: parse(fields, json) };
}

function readEvent(name: EventName, json: string, { shell, prompt }: Shorthands): EventSpec {
  const shape: Record<string, z.ZodType> = isToolEvent(name) ? { tool: toolUse } : {};
  for (const field of eventFields[name] ?? []) shape[field.name] = field.options?.includes('yes') ? z.boolean() : text;
  shape.native = fields;
  const given = parse(z.looseObject(shape).partial(), json);
  if (shell !== undefined) given.tool = { shell };
  if (prompt !== undefined) given.prompt = prompt;
  const taken = Object.keys(shape);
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
