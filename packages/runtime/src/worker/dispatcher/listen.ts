import { writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { removePath } from '../../platform/trees.ts';
import { endpointFile, readEndpoint, writeEndpoint } from '../../wire/endpoint.ts';
import { createGate, type Gate, newSecret } from './gate.ts';

export type Admission = Omit<Gate, 'hello' | 'proof'>;

export interface Door {
  /** Whether the folder's endpoint still names this process. */
  isNamed(): boolean;
  /** Admits nobody else. Those who are in stay. */
  close(): void;
}

/** Listens on loopback behind a gate, and says so in the folder's endpoint file. */
export function listen(gate: Admission, onListening: () => void): Door {
  const { folder } = gate;
  const secrets = { hello: newSecret(), proof: newSecret() };
  const server = createServer({ noDelay: true }, createGate({ ...gate, ...secrets }));
  const isNamed = (): boolean => readEndpoint(folder)?.hello === secrets.hello;
  server.listen(0, '127.0.0.1', () => {
    writeEndpoint(folder, { port: (server.address() as AddressInfo).port, pid: process.pid, ...secrets });
    tellStarter();
    onListening();
  });
  return {
    isNamed,
    close() {
      try {
        if (isNamed()) removePath(endpointFile(folder));
      } finally {
        server.close();
      }
    },
  };
}

/** Standard output leads to whoever started this process, and is waiting for it to listen. */
function tellStarter(): void {
  try {
    writeFileSync(1, '\n');
  } catch {
    // It has given up.
  }
}
