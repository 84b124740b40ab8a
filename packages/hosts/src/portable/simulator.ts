import { nothingRaised, serverLaunch } from '../common/simulation.ts';
import type { Simulator } from '../simulator.ts';

/** A client that knows the standard and nothing more. */
export const portableSimulator: Simulator = {
  raise: () => nothingRaised,
  hooks: () => [],
  readAnswer: () => ({}),
  server: (root, name) => ({
    ...serverLaunch(root, 'mcp.json', name, 'PLUGIN_ROOT'),
    env: { PLUGIN_ROOT: root },
    cwd: root,
  }),
  callMeta: () => ({}),
};
