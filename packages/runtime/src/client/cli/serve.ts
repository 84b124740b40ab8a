import { fstatSync } from 'node:fs';
import { followManifest } from '../../manifest/manifest.ts';
import { messageOf } from '../../platform/log.ts';
import { writeOutput } from '../../platform/standard-streams.ts';
import { canReachWorker } from '../../platform/worker-place.ts';
import type { Alone } from '../../wire/alone.ts';
import { ownEnvironment } from '../../wire/environment.ts';
import { linkToWorker, NoWorker } from '../calls.ts';
import { loadAlone } from './alone.ts';
import { exitCodes } from './output.ts';
import { type CliStage, runCli, type RunCliRoute } from './run.ts';

/** What a shell reports of a program that wrote to a closed pipe. */
const closedPipeCode = 141;

/** The process behind `bin/<plugin>`. `args`: host, and then the command line. */
export async function serveCli(pluginRoot: string, [host = '', ...args]: string[]): Promise<never> {
  const currentManifest = followManifest(pluginRoot);
  const manifest = currentManifest();
  let callWorker: ReturnType<typeof linkToWorker> | undefined;
  let alone: Alone | undefined;

  const run: RunCliRoute = async (route, request, onProgress) => {
    if (!alone && canReachWorker(manifest.plugin.name)) {
      try {
        callWorker ??= linkToWorker(host, ownEnvironment(pluginRoot));
        return await callWorker(request, { manifest: currentManifest(), timeout: route.timeout, onProgress });
      } catch (error) {
        if (!(error instanceof NoWorker)) throw error;
      }
    }
    alone ??= loadAlone(manifest, pluginRoot, host);
    return alone.run(route, request, onProgress);
  };
  const terminal = { stdout: isTerminal(1), stderr: isTerminal(2) };
  const code = await runCli(manifest, args, { run, write, terminal });
  await alone?.close();
  process.exit(code);
}

/** `node:tty` is slow to load, and the only other such device that is in use shows nothing. */
function isTerminal(descriptor: number): boolean {
  return fstatSync(descriptor).isCharacterDevice();
}

const write: CliStage['write'] = (stream, text) => {
  try {
    // Only Node's own streams write Unicode and escapes to a console of Windows.
    const descriptor = stream === 'stdout' ? 1 : 2;
    if (process.platform === 'win32' && isTerminal(descriptor)) process[stream].write(text);
    else writeOutput(descriptor, text);
  } catch (error) {
    if (['EPIPE', 'EOF'].includes(String((error as NodeJS.ErrnoException).code))) process.exit(closedPipeCode);
    if (stream === 'stdout') write('stderr', `Its output could not be written: ${messageOf(error)}\n`);
    process.exit(exitCodes.failed);
  }
};
