/** How a tool, a resource or a prompt presents itself to the model. */
export interface Description {
  description: string;
  title?: string;
}

export interface ToolDescription extends Description {
  annotations?: {
    readOnlyHint?: boolean;
    destructiveHint?: boolean;
    idempotentHint?: boolean;
    openWorldHint?: boolean;
  };
}

export interface ResourceDescription extends Description {
  /** A URI, or a template in which `{name}` is one segment and `{+name}` may hold slashes. */
  uri: string;
  mimeType?: string;
}
