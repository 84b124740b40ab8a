import { listOf, textOf } from '../common/fields.ts';
import { serverEntry } from '../common/simulation.ts';
import type { Simulator } from '../simulator.ts';

/** A client that knows the standard and nothing more. */
export const portableSimulator: Simulator = {
  raise: () => ({ nativeEvent: '', payload: {}, files: {} }),
  hooks: () => [],
  readAnswer: () => ({}),
  server(root, name) {
    const { command, args } = serverEntry(root, 'mcp.json', name);
    const argv = [command, ...listOf(args)].map((word) => textOf(word).replaceAll('${PLUGIN_ROOT}', () => root));
    return { argv, env: { PLUGIN_ROOT: root }, cwd: root };
  },
  callMeta: () => ({}),
};
