import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cachedByVersion } from '../platform/file-version.ts';
import { writeWhole } from '../platform/write-whole.ts';

/** How to reach a worker. It is one line in an owner-only file, which the bash launcher reads too. */
export interface Endpoint {
  port: number;
  /** The client's secret. */
  hello: string;
  /** The worker's secret. */
  proof: string;
  /** For people and tools to look at. It may have been reused, so nothing trusts or signals it. */
  pid: number;
}

export function endpointFile(folder: string): string {
  return join(folder, 'endpoint');
}

export function readEndpoint(folder: string): Endpoint | undefined {
  try {
    const [port, hello, proof, pid] = readFileSync(endpointFile(folder), 'utf8').split(/\s/);
    return hello && proof ? { port: Number(port), hello, proof, pid: Number(pid) } : undefined;
  } catch {
    return undefined;
  }
}

/** For a lasting client, which looks before each message. */
export function followEndpoint(folder: string): () => Endpoint | undefined {
  return cachedByVersion(endpointFile(folder), () => readEndpoint(folder));
}

export function writeEndpoint(folder: string, { port, hello, proof, pid }: Endpoint): void {
  writeWhole(endpointFile(folder), `${port} ${hello} ${proof} ${pid}\n`);
}
