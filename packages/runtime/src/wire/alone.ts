import type { ProgressListener } from '../document/decode.ts';
import type { AgentDocument } from '../document/nodes.ts';
import type { CliRoute } from '../manifest/manifest.ts';
import type { McpRequest } from '../pipeline/codec.ts';

/** A project's bundle, running its CLI routes in the process that loaded it. */
export interface Alone {
  run(route: CliRoute, request: McpRequest, onProgress: ProgressListener): Promise<AgentDocument>;
  /** Waits for deferred work, and closes the stores. */
  close(): Promise<void>;
}

export type OpenAlone = (place: { plugin: string; pluginRoot: string; host: string }) => Alone;
