import { join } from 'node:path';
import { moduleSimulator } from '../common/module-simulation.ts';
import { commonPayload } from '../common/simulation.ts';
import type { Simulator } from '../simulator.ts';
import { toCall } from './calls.ts';
import { sessionMeta } from './codec.ts';
import { entryFile } from './plugin.ts';

const player = join(import.meta.dirname, 'player.js');

/** It plays version 2. */
export const opencodeSimulator: Simulator = {
  ...moduleSimulator({ entry: entryFile, player, toolOf: ({ tool_name }) => tool_name }),
  raise(spec, scene, nativeEvent) {
    const payload = commonPayload(spec, scene, nativeEvent, spec.tool && toCall(spec.tool, 2, scene), {
      version: 2,
      ...(scene.agent && { agent_type: 'general', parent_id: scene.parent ?? scene.session }),
      ...(spec.name === 'tool/after' && { tool_output: spec.output ?? '', ok: spec.ok ?? true }),
    });
    return { nativeEvent, payload, files: {} };
  },
  callMeta: ({ session, agent }) => ({ [sessionMeta]: agent ?? session }),
};
