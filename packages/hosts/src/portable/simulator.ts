import { listOf, textOf } from '../common/fields.ts';
import { nothingRaised, serverEntry } from '../common/simulation.ts';
import type { Simulator } from '../simulator.ts';

/** A client that knows the standard and nothing more. */
export const portableSimulator: Simulator = {
  raise: () => nothingRaised,
  hooks: () => [],
  readAnswer: () => ({}),
  server(root, name) {
    const { command, args } = serverEntry(root, 'mcp.json', name);
    const argv = [command, ...listOf(args)].map((word) => textOf(word).replaceAll('${PLUGIN_ROOT}', () => root));
    return { argv, env: { PLUGIN_ROOT: root }, cwd: root };
  },
  callMeta: () => ({}),
};
