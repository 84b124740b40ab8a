import type { PromptRoute, ResourceRoute, Server, ToolRoute } from '@agent-bundle/runtime/host';
import { z } from 'zod';
import { refuser, reportDuplicate } from '../diagnostics.ts';
import { type McpSource, mcpSources } from '../discover.ts';
import { checkExportNames } from './export-names.ts';
import { readRouteConfig } from './route-config.ts';
import type { CheckContext } from './context.ts';
import { checkSchema } from './schemas.ts';

type Schema = z.core.JSONSchema.JSONSchema;

const hint = z.boolean('Use true or false.').optional();
const hints = { readOnlyHint: hint, destructiveHint: hint, idempotentHint: hint, openWorldHint: hint };

export const labels = {
  description: z.string("Say what it is for: export const config = { description: '…' }.").trim().min(1),
  title: z.string('Give a name for people to read.').optional(),
};

const toolShape = {
  ...labels,
  annotations: z.strictObject(hints, `Use an object of: ${Object.keys(hints).join(', ')}.`).optional(),
};

const mediaType = z.string('Give a media type, as in "text/markdown".').regex(/^[\w.+-]+\/\S/);
const uriTemplate = z
  .string('Give a URI with a scheme, as in "notes://all". In a template, use only {name} and {+name}.')
  .regex(/^[a-z][a-z\d+.-]*:([^\s{}]|\{\+?\w+\})+$/);

const resourceShape = { ...labels, uri: uriTemplate, mimeType: mediaType.optional() };

export function checkServers(context: CheckContext): Server[] {
  const { tools, resources, prompts } = context.sources;
  return [...new Set(mcpSources(context.sources).map(({ server }) => server))].map((name) => {
    const isOwn = ({ server }: McpSource): boolean => server === name;
    return {
      name,
      tools: tools.filter(isOwn).map((source) => checkTool(context, source)),
      resources: checkResources(context, resources.filter(isOwn)),
      prompts: prompts.filter(isOwn).map((source) => checkPrompt(context, source)),
    };
  });
}

function checkTool(context: CheckContext, { file, name }: McpSource): ToolRoute {
  const config = readRouteConfig(context, file, toolShape);
  checkExportNames(context, file, ['inputSchema', 'outputSchema']);
  if (context.modules.get(file)?.argsSchema && !context.modules.get(file)?.inputSchema) {
    context.report('schema-invalid', { file, cause: 'A tool has no argsSchema.', fix: 'Export it as inputSchema.' });
  }
  const inputSchema = checkSchema(context, file, 'inputSchema') ?? { type: 'object', properties: {} };
  const outputSchema = checkSchema(context, file, 'outputSchema');
  return { name, description: '', ...config, inputSchema, outputSchema };
}

function checkResources(context: CheckContext, sources: McpSource[]): ResourceRoute[] {
  const owners = new Map<string, string>();
  return sources.map(({ file, name }) => {
    const { uri = '', ...config } = readRouteConfig(context, file, resourceShape);
    const pattern = uri.replace(/\w+\}/g, '}');
    const owner = owners.get(pattern);
    if (owner && uri) reportDuplicate(context.report, file, `${owner} also answers ${uri}.`, 'Change one URI.');
    owners.set(pattern, file);
    return { kind: 'resource', name, description: '', ...config, uri };
  });
}

function checkPrompt(context: CheckContext, { file, name }: McpSource): PromptRoute {
  const config = readRouteConfig(context, file, labels);
  checkExportNames(context, file, ['argsSchema']);
  const refuse = refuser(context.report, 'schema-invalid', file);
  if (context.modules.get(file)?.inputSchema) refuse('A prompt has no inputSchema.', 'Export it as argsSchema.');

  const { properties = {}, required = [] } = (checkSchema(context, file, 'argsSchema') ?? {}) as Schema;
  const args = Object.entries(properties).map(([key, schema]) => {
    const { type = 'string', description } = schema as Schema;
    const fix = 'Take a string, as in z.string().transform(Number).';
    if (type !== 'string') refuse(`argsSchema.${key} is no string, and hosts send only strings.`, fix);
    return { name: key, description, required: required.includes(key) };
  });
  return { kind: 'prompt', name, description: '', ...config, arguments: args };
}
