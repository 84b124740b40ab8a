/** What a host does to the messages of an MCP server, and so what the server must work around. Sizes are in bytes. */
export interface McpLimits {
  /** A larger message breaks the connection. */
  message: number;
  /** The model gets only the start and end of a longer text, and the host keeps no copy. */
  text?: number;
  /** A tool's description is cut here. */
  description?: number;
  /** A larger input schema loses its descriptions, and then its deeper fields. */
  schema?: number;
  /** Keywords of a schema that the model is not shown. */
  hiddenKeywords?: readonly string[];
  /** Keywords by which the host would refuse a value that the route's own schema takes. */
  misreadKeywords?: readonly string[];
  /** Without `structuredContent` it takes the first text for that, if it is JSON, and fails the call unless it fits. */
  parsesFirstText?: boolean;
  /** Arguments that the host adds to every tool for its own use, and passes on. */
  addedArguments?: readonly string[];
}
