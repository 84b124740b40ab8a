import type { EventName, HookAnswer, Outcome } from '@agent-bundle/runtime/host';
import type { Call } from '../driver.ts';
import type { EventSpec, Launch, Raised, Scene, Simulator } from '../simulator.ts';
import type { ToCall } from './calls.ts';
import { type Fields, textOf } from './fields.ts';
import { commonPayload, matchingHandlers, nothingRaised, readHookOutput, serverLaunch } from './simulation.ts';

/** What differs in playing the hosts whose hooks are like Claude Code's. */
export interface SimulatorTable extends Partial<Pick<Simulator, 'callMeta'>> {
  toCall: ToCall;
  /** The event that follows a failed call, if not the usual one. It is empty where the host raises none. */
  failureEvent?(call: Call | undefined): string | undefined;
  /** What a payload holds besides the common fields. An undefined value takes one of those out. */
  fields(spec: EventSpec, scene: Scene): Fields;
  /** What the host has written by the time of an event. */
  files?(spec: EventSpec, scene: Scene): Raised['files'];
  /** The plugin's hooks file, if not `hooks/hooks.json`. */
  hooksFile?(pluginRoot: string): string | undefined;
  /** Tells our groups from the project's own, in a file that holds both. */
  isOurs?(group: Fields): boolean;
  /** How the host starts a handler's `command`. */
  launch(command: string, pluginRoot: string, handler: Fields): Launch;
  /** Where the host takes an answer otherwise than `readHookOutput` does. `specific` is its `hookSpecificOutput`. */
  amendAnswer?(outcome: Outcome, event: EventName, specific: Fields, answer: HookAnswer): Outcome;
  /** The file that lists the servers, the `${variable}` in it for the plugin's folder, and what a server inherits. */
  servers: { file: string; variable?: string; env?(pluginRoot: string): Launch['env'] };
}

/** Makes a host's `simulator` from its table. */
export function claudeLikeSimulator(table: SimulatorTable): Simulator {
  const { servers, callMeta = () => ({}) } = table;
  return {
    raise(spec, scene, usualEvent) {
      const call = spec.tool && table.toCall(spec.tool, scene);
      const hasFailed = spec.name === 'tool/after' && spec.ok === false;
      const nativeEvent = (hasFailed ? table.failureEvent?.(call) : undefined) ?? usualEvent;
      if (!nativeEvent) return nothingRaised;
      const payload = commonPayload(spec, scene, nativeEvent, call, table.fields(spec, scene));
      return { nativeEvent, payload, files: table.files?.(spec, scene) ?? {} };
    },
    hooks: (root, nativeEvent, payload) =>
      matchingHandlers(root, nativeEvent, payload, table.hooksFile?.(root), table.isOurs).map((handler) =>
        table.launch(textOf(handler.command), root, handler),
      ),
    readAnswer(answer, event) {
      const { specific, ...outcome } = readHookOutput(answer, event);
      return table.amendAnswer?.(outcome, event, specific, answer) ?? outcome;
    },
    server: (root, name) => ({
      ...serverLaunch(root, servers.file, name, servers.variable),
      env: servers.env?.(root) ?? {},
    }),
    callMeta,
  };
}
