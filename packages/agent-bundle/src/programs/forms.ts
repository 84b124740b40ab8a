// The MCP server loads this, in a plugin that asks the person.
export { askThroughClient } from '@agent-bundle/runtime/mcp';
