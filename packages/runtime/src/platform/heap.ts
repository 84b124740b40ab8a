import { setFlagsFromString } from 'node:v8';

/**
 * Stops the young heap from growing, which under steady traffic would add about 40 MB to a process and no speed.
 * It waits until start-up is over: once any V8 flag is set, Node compiles its own modules without its cache,
 * and the same flag on the command line costs 15 ms a start.
 */
export function keepHeapSmall(): void {
  setTimeout(setFlagsFromString, 200, '--semi-space-growth-factor=1').unref();
}
