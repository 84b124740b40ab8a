// `@agent-bundle/runtime/mcp`: the MCP server, and how routes look through it.
export { askThroughClient } from './ask-person.ts';
export { getPrompt, readResource, type RunRoute } from './features.ts';
export { listTool } from './listing.ts';
export { toToolResult } from './result.ts';
export { serveMcp } from './serve.ts';
export { isRecord, type JsonSchema, mapSchemas, spellOut, without } from './subschemas.ts';
export { isTemplate } from './uris.ts';
export type { AskPerson, Form } from '../../document/question.ts';
