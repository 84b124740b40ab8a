import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import type { Outcome } from '@agent-bundle/runtime/host';
import { drillField } from '@agent-bundle/runtime/pipeline';
import { type Fields, fieldsOf } from './fields.ts';
import { moduleAnswer } from './module.ts';

/**
 * Gives a plugin's default export a stand-in for the host's API, raises one event, and returns the effects that it saw.
 * `payload` is what the simulator's `raise` made. Any field may be missing: a drill may have none.
 */
export type Play<Exported> = (exported: Exported, nativeEvent: string, payload: Fields) => Promise<Outcome>;

/** The whole of a player's script, as `moduleSimulator` starts it. Like the host, it must then exit by itself. */
export async function playModule<Exported>(play: Play<Exported>): Promise<void> {
  const [entry = '', nativeEvent = ''] = process.argv.slice(2);
  const { [drillField]: drill, ...payload } = await readPayload();
  // A module makes its own payload, so a drill goes around it to the client.
  Object.assign(globalThis, { [drillField]: drill });
  // The simulated host is the process that starts both the players and the plugin's servers.
  Object.defineProperty(process, 'pid', { value: process.ppid });
  const { default: exported } = (await import(pathToFileURL(entry).href)) as { default: Exported };
  process.stdout.write(moduleAnswer(await play(exported, nativeEvent, payload)).stdout);
}

/** A host hands its module objects. The nearest thing to broken bytes is an event with no fields. */
async function readPayload(): Promise<Fields> {
  try {
    return fieldsOf(JSON.parse(await text(process.stdin)));
  } catch {
    return {};
  }
}
