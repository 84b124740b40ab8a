import type { ChildProcess } from 'node:child_process';
import type { Readable } from 'node:stream';
import { endGroup } from '@agent-bundle/runtime/platform';

/** How a command ended. */
export interface Ending {
  /** Null if a signal ended it. */
  code: number | null;
  stdout: string;
  stderr: string;
  /** Why it gave no answer, whatever it had printed. */
  failure?: string;
}

export interface HookProcess {
  /** It never rejects. */
  ended: Promise<Ending>;
  /** Resolves if the command asks not to be waited for. */
  backgrounded: Promise<void>;
  kill(reason: string): void;
}

/** How long to wait for the pipes of a command that has exited. What it started may keep them open. */
const quietMs = 500;
const maxOutputBytes = 16 * 2 ** 20;
const asyncRequest = /^\s*\{\s*"async"\s*:\s*true\b[^\n]*\}\s*?(\n|$)/;

/** Gives a child that leads a group its input, and `seconds` to answer. */
export function followProcess(child: ChildProcess, input: string, seconds: number): HookProcess {
  let end: (failure?: string) => void;
  const kill = (reason: string): void => {
    endGroup(child);
    end(reason);
  };
  const ended = new Promise<Ending>((resolve) => {
    let timer = setTimeout(kill, Math.min(seconds * 1000, 2 ** 31 - 1), `It timed out after ${seconds} s.`);
    const [stdout, stderr] = [collect(child.stdout), collect(child.stderr)];
    end = (failure) => {
      clearTimeout(timer);
      child.removeAllListeners('exit').removeAllListeners('close');
      resolve({ code: child.exitCode, stdout: stdout().replace(asyncRequest, ''), stderr: stderr(), failure });
    };
    child.on('error', ({ message }) => end(`It could not be started: ${message}`));
    child.on('close', () => end());
    child.on('exit', () => {
      clearTimeout(timer);
      timer = setTimeout(end, quietMs);
    });
  });
  // A command need not read its input.
  child.stdin?.on('error', () => {}).end(input);
  const backgrounded = new Promise<void>((resolve) => {
    child.stdout?.once('data', (bytes: Buffer) => asyncRequest.test(bytes.toString()) && resolve());
  });
  return { ended, backgrounded, kill };
}

/** A process that could not be started may have no streams. */
function collect(stream: Readable | null): () => string {
  const chunks: Buffer[] = [];
  let size = 0;
  stream?.on('data', (bytes: Buffer) => (size += bytes.length) <= maxOutputBytes && chunks.push(bytes));
  return () => Buffer.concat(chunks).toString();
}
