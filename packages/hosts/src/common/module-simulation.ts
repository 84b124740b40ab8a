import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { matchingHooks, type ModuleData } from '@agent-bundle/runtime/client';
import type { Outcome } from '@agent-bundle/runtime/host';
import type { Simulator } from '../simulator.ts';
import { type Fields, fieldsOf } from './fields.ts';
import { dataOfModule } from './module.ts';
import { listedServerLaunch } from './simulation.ts';

export interface ModuleStage {
  /** The `path` that `moduleFile` was given. */
  entry: string;
  /** The whole path of a Node script that calls `playModule`. */
  player: string;
  /** The host's name for a payload's tool, if it has one. */
  toolOf(payload: Fields): unknown;
}

/**
 * All of a module host's simulator but `raise`. Each event starts the player, which loads the plugin's real file.
 * Servers are those in the `mcpServers` of the module's data.
 */
export function moduleSimulator({ entry, player, toolOf }: ModuleStage): Omit<Simulator, 'raise'> {
  return {
    hooks(root, nativeEvent, payload) {
      const hooks = matchingHooks(readModuleData(root, entry)?.hooks ?? [], nativeEvent, toolOf(payload));
      return hooks.length > 0 ? [{ argv: [process.execPath, player, join(root, entry), nativeEvent], env: {} }] : [];
    },
    // A player fails where the host could not have loaded the file, and so would run no hook.
    readAnswer: ({ code, stdout, stderr }) =>
      code === 0 ? (JSON.parse(stdout || '{}') as Outcome) : { message: stderr },
    server: (root, name) => listedServerLaunch(root, fieldsOf(readModuleData(root, entry)?.own), name, 'PLUGIN_ROOT'),
    callMeta: () => ({}),
  };
}

/** What the build wrote into a plugin's module file, if there is one. It runs none of the file. */
export function readModuleData(pluginRoot: string, entry: string): ModuleData | undefined {
  const file = join(pluginRoot, entry);
  return existsSync(file) ? dataOfModule(readFileSync(file, 'utf8')) : undefined;
}
