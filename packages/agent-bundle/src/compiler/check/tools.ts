import type { Server, ToolRoute } from '@agent-bundle/runtime/host';
import { z } from 'zod';
import { type CheckContext, readRouteConfig } from './route-config.ts';

const hint = z.boolean('Use true or false.').optional();
const hints = { readOnlyHint: hint, destructiveHint: hint, idempotentHint: hint, openWorldHint: hint };

const toolShape = {
  description: z.string("Tell the model what the tool does: export const config = { description: '…' }.").trim().min(1),
  title: z.string('Give a name for people to read.').optional(),
  annotations: z.strictObject(hints, `Use an object of: ${Object.keys(hints).join(', ')}.`).optional(),
};

export function checkServers(context: CheckContext): Server[] {
  const servers = new Map<string, Server>();
  for (const { file, server, name } of context.sources.tools) {
    const { route, options } = readRouteConfig(context, file, toolShape);
    const tool = { ...route, name, description: '', ...options, inputSchema: checkInputSchema(context, file) };
    if (!servers.has(server)) servers.set(server, { name: server, tools: [] });
    servers.get(server)!.tools.push(tool);
  }
  return [...servers.values()];
}

function checkInputSchema({ modules, report }: CheckContext, file: string): ToolRoute['inputSchema'] {
  const schema = modules.get(file)?.inputSchema;
  if (schema && 'json' in schema && schema.json.type === 'object') return { ...schema.json, type: 'object' };
  if (schema) {
    report('schema-invalid', {
      file,
      cause: `inputSchema cannot describe a tool's arguments. ${'error' in schema ? schema.error : 'It is not an object.'}`,
      fix: 'Export z.object({ … }) with fields that JSON can hold.',
    });
  }
  return { type: 'object', properties: {} };
}
