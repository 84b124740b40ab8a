import type { LoadedPlugin } from '../common/module.ts';
import { type OwnData, pluginId } from './module/parts.ts';
import { serve } from './module/version-1.ts';
import { type Context, setUp } from './module/version-2.ts';

export interface OpencodePlugin {
  id: string;
  server(input: Parameters<typeof serve>[1]): Promise<object>;
  setup(context: Context): Promise<(() => Promise<void>) | undefined>;
}

/** Version 1 calls `server` and version 2 `setup`, each once for every directory that it serves. */
export default function adapt(plugin: LoadedPlugin<OwnData>): OpencodePlugin {
  return {
    id: pluginId(plugin.name),
    server: async (input) => serve(plugin, input),
    // Version 1 calls this too, with no tools.
    setup: async (context) => (context.tool ? setUp(plugin, context) : undefined),
  };
}
