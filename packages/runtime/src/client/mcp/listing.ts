import type { ObjectSchema, ToolRoute } from '../../manifest/manifest.ts';
import type { Capabilities } from '../../pipeline/codec.ts';
import type { McpLimits } from '../../pipeline/mcp-limits.ts';
import { mapSchemas, spellOut, without } from './subschemas.ts';

export interface Listing {
  tool: ToolRoute;
  /** What the host will cut all the same, as a sentence. */
  lost?: string;
}

const continued = "\n\n(Continued in the input schema's description.)";

/** Lists a tool for one host, in such a way that its model sees all that the author wrote. */
export function listTool(route: ToolRoute, { mcp: { limits, structuredHidesText } }: Capabilities): Listing {
  const tool = {
    ...route,
    inputSchema: adaptKeywords(route.inputSchema, limits),
    // A client that is given this schema expects `structuredContent`.
    outputSchema: structuredHidesText ? undefined : route.outputSchema && adaptKeywords(route.outputSchema, limits),
  };
  const isWithinLimits = ({ description, inputSchema }: ToolRoute): boolean =>
    Buffer.byteLength(description) <= (limits.description ?? Infinity) && isShownWhole(inputSchema, limits);
  if (isWithinLimits(tool)) return { tool };

  // A host cuts either the description or the schema, and seldom both. So what one cannot hold goes in the other.
  if (limits.description === undefined) {
    const description = `${tool.description}\n\nThe whole schema of its input: ${JSON.stringify(route.inputSchema)}`;
    return { tool: { ...tool, description } };
  }
  const moved = moveOverflow(tool, limits.description);
  if (isWithinLimits(moved)) return { tool: moved };
  const [description, schema] = [limits.description, limits.schema!].map((bytes) => bytes.toLocaleString('en'));
  const lost = `The model may get only part of its description and schema, which can hold ${description} and ${schema} bytes.`;
  return { tool, lost };
}

function adaptKeywords(schema: ObjectSchema, { hiddenKeywords = [], misreadKeywords = [] }: McpLimits): ObjectSchema {
  const keywords = [...hiddenKeywords, ...misreadKeywords];
  return mapSchemas(schema, (each) => without(spellOut(each, keywords), misreadKeywords)) as ObjectSchema;
}

function isShownWhole(schema: ObjectSchema, { schema: limit = Infinity, hiddenKeywords = [] }: McpLimits): boolean {
  return Buffer.byteLength(JSON.stringify(mapSchemas(schema, (each) => without(each, hiddenKeywords)))) <= limit;
}

function moveOverflow(tool: ToolRoute, limit: number): ToolRoute {
  const { description, inputSchema } = tool;
  if (Buffer.byteLength(description) <= limit) return tool;
  const { read } = new TextEncoder().encodeInto(description, new Uint8Array(limit - continued.length));
  // At a paragraph, a line or a word, if one ends in the second half.
  const breaks = ['\n\n', '\n', ' '].map((gap) => description.lastIndexOf(gap, read));
  const end = breaks.find((index) => index > read / 2) ?? read;
  const rest = [description.slice(end).trimStart(), inputSchema.description].filter(Boolean).join('\n\n');
  return {
    ...tool,
    description: description.slice(0, end) + continued,
    inputSchema: { ...inputSchema, description: rest },
  };
}
